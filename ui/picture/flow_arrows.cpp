#include "ui/picture/flow_arrows.h"

#include "core/base/text.h"
#include "core/words/names.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"

#include <QPainterPath>

#include <cmath>

namespace ringlab {

QPointF FlowArrows::Arrow::at(double progress) const {
    const double along = std::lerp(begin, end, progress);
    return between(between(from, control, along), between(control, to, along), along);
}

std::vector<QRectF> FlowArrows::Arrow::boxesBeside(QSizeF size, bool nearSource) const {
    std::vector<QRectF> boxes;
    for (const double step : {0.3, 0.42, 0.18, 0.55, 0.08, 0.68}) {
        const double progress = nearSource ? step : 1 - step;
        const QPointF way = (at(progress + 0.01) - at(progress)) /
                            std::max(1e-9, distance(at(progress + 0.01), at(progress)));
        const QPointF side(way.y(), -way.x());
        const double reach =
            (std::abs(side.x()) * size.width() + std::abs(side.y()) * size.height()) / 2 + width * 0.75 + 4;
        boxes.push_back(rectAround(at(progress) + side * reach, size));
        boxes.push_back(rectAround(at(progress) - side * reach, size));
    }
    return boxes;
}

void FlowArrows::Arrow::labelAsSpoke(QSizeF size, bool isOutward, LabelRoom& room) {
    const double length = distance(from, to);
    const QPointF way = (to - from) / length;
    const double taken = (std::abs(way.x()) * size.width() + std::abs(way.y()) * size.height() + 3) / length;
    if ((end - begin - taken) * length < 17) {
        return;
    }
    const QPointF middle = between(from, to, isOutward ? end - taken / 2 : begin + taken / 2);
    if (const std::optional<QRectF> box = room.take({rectAround(middle, size)})) {
        label = *box;
        (isOutward ? end : begin) += isOutward ? -taken : taken;
    }
}

std::optional<FlowArrows> FlowArrows::layOut(const Scene& scene, const Seating& seating, LabelRoom& room) {
    constexpr std::size_t mostLookedAt = 24;
    const std::span<const Flow> flows = scene.flows();
    const std::optional<NodeId> hub = scene.hub();
    FlowArrows laid;
    laid.font_ = pictureFont(seating.size.width() < 46 ? 12 : 15, QFont::DemiBold);
    laid.carriesData_ = !scene.cluster().traits().holdsNoData;
    LabelRoom tried = room;
    for (const Flow& flow : flows.first(std::min(flows.size(), mostLookedAt))) {
        const auto source = std::ranges::find(seating.seats, flow.from, &Seating::Seat::node);
        const auto target = std::ranges::find(seating.seats, flow.to, &Seating::Seat::node);
        if (source == seating.seats.end() || target == seating.seats.end()) {
            continue;
        }
        const QPointF from = source->port.value_or(source->after);
        const QPointF to = target->port.value_or(target->after);
        const Arrow whole{flow, flow.to == hub ? flow.from : flow.to, from,
                          seating.bend ? seating.bend(from, to) : (from + to) / 2, to};
        Arrow arrow = whole;
        const QSizeF clear = source->port ? QSizeF(14, 14) : seating.size + QSizeF(10, 10);
        while (arrow.begin < 0.45 && rectAround(from, clear).contains(whole.at(arrow.begin))) {
            arrow.begin += 0.01;
        }
        while (arrow.end > 0.55 && rectAround(to, clear).contains(whole.at(arrow.end))) {
            arrow.end -= 0.01;
        }
        arrow.width = std::max(2.0, (flows.size() > 6 ? 7.0 : 10.0) * flow.keys / flows.front().keys);
        arrow.text = grouped(flow.keys);
        if (!seating.bend) {
            arrow.labelAsSpoke(QSizeF(textWidth(arrow.text, laid.font_) + 2, laid.font_.pixelSize()),
                               flow.from == hub, tried);
        }
        const int pieces =
            2 + static_cast<int>((distance(from, arrow.control) + distance(arrow.control, to)) / 5);
        for (int piece = 0; piece <= pieces; ++piece) {
            tried.block(rectAround(arrow.at(1.0 * piece / pieces), QSizeF(1, 1) * arrow.width));
        }
        laid.arrows_.push_back(arrow);
    }
    const bool hasPorts = !seating.seats.empty() && seating.seats.front().port;
    for (const bool namesEnds : {hasPorts, false}) {
        FlowArrows labelled = laid;
        if (LabelRoom left = tried; labelled.placeLabels(scene, namesEnds, left)) {
            room = left;
            return labelled;
        }
    }
    return std::nullopt;
}

bool FlowArrows::placeLabels(const Scene& scene, bool namesEnds, LabelRoom& room) {
    const auto nameOf = [&](NodeId node) {
        const QString name = nodeName(scene.cluster(), node);
        return name.size() <= 6 ? name : scene.marks[node];
    };
    for (Arrow& arrow : arrows_) {
        if (namesEnds) {
            arrow.text =
                QStringLiteral("%1 → %2: %3").arg(nameOf(arrow.flow.from), nameOf(arrow.flow.to), arrow.text);
        }
        if (arrow.label.isNull()) {
            const QSizeF size(textWidth(arrow.text, font_) + 2, font_.pixelSize());
            arrow.label =
                room.take(arrow.boxesBeside(size, arrow.flow.from != scene.hub())).value_or(QRectF());
        }
    }
    return std::ranges::none_of(arrows_, [](const Arrow& arrow) { return arrow.label.isNull(); });
}

void FlowArrows::paint(QPainter& painter, const Frame& frame) const {
    const double flight = Beats(frame.time).flight;
    for (const Arrow& arrow : flight > 0 ? std::span(arrows_) : std::span<const Arrow>()) {
        const PainterScope scope(painter,
                                 std::min(1.0, 8 * flight) * std::max(frame.emphasis(arrow.flow.from),
                                                                      frame.emphasis(arrow.flow.to)));
        paintArrow(painter, arrow, flight, *frame.theme);
        drawLabel(painter, arrow.label, arrow.text, font_, frame.theme->text);
    }
}

void FlowArrows::paintArrow(QPainter& painter, const Arrow& arrow, double flight, const Theme& theme) const {
    const QColor color = theme.nodeColor(arrow.colour);
    const double headLength = 8 + arrow.width * 1.1;
    double neck = 1;
    while (neck > 0.2 && distance(arrow.at(neck), arrow.at(1)) < headLength) {
        neck -= 0.01;
    }
    // A parabola's control point follows from its ends and its middle.
    QPainterPath path(arrow.at(0));
    path.quadTo(2 * arrow.at(neck / 2) - (arrow.at(0) + arrow.at(neck)) / 2,
                between(arrow.at(neck), arrow.at(1), 0.05));
    QPen pen(color, arrow.width, Qt::SolidLine, Qt::FlatCap);
    if (!carriesData_) {
        pen.setDashPattern({7 / arrow.width, 4 / arrow.width});
    }
    painter.strokePath(path, pen);
    drawArrowhead(painter, arrow.at(1), arrow.at(neck), distance(arrow.at(1), arrow.at(neck)), color);

    constexpr double spacing = 0.16;
    const auto dots = static_cast<int>(std::min<std::uint32_t>(arrow.flow.keys, arrows_.size() > 6 ? 6 : 12));
    for (int dot = 0; dot < dots; ++dot) {
        if (const double progress = flight * (1 + spacing * (dots - 1)) - spacing * dot;
            progress > 0 && progress < 0.98) {
            drawKey(painter, arrow.at(progress), 3.6, color, KeyStyle::Moved, theme);
        }
    }
}

std::optional<Flow> FlowArrows::flowAt(QPointF point) const {
    for (const Arrow& arrow : arrows_) {
        bool isHit = arrow.label.contains(point);
        for (int sample = 0; sample <= 60 && !isHit; ++sample) {
            isHit = distance(arrow.at(sample / 60.0), point) <= arrow.width / 2 + 4;
        }
        if (isHit) {
            return arrow.flow;
        }
    }
    return std::nullopt;
}

} // namespace ringlab
