#include "ui/picture/sketches/line_sketch.h"

#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/explanations.h"

#include <cmath>
#include <numbers>

namespace ringlab {
namespace {

constexpr double circle = 2 * std::numbers::pi;

} // namespace

double LineSketch::radius() const {
    return std::min(input_.area.height() / 2 - 54, input_.area.width() / 2 - 92);
}

Seating LineSketch::seating() const {
    const auto count = static_cast<double>(input_.cast.size());
    const double pitch = std::min(80.0, 1.15 * radius() / std::max(count, 1.0));
    Seating seating{.size = QSizeF(0.82, 0.79) * pitch};
    for (std::size_t seat = 0; seat < input_.cast.size(); ++seat) {
        seating.after.push_back(input_.area.center() +
                                QPointF((static_cast<double>(seat) - (count - 1) / 2) * pitch, 0));
    }
    seating.before = seating.after;
    seating.bend = [](QPointF from, QPointF to) { return (from + to) / 2 - QPointF(0, 130); };
    return seating;
}

QPointF LineSketch::pointAt(double turn, double outward, double bend) const {
    // The line curls down on both sides until its ends meet. The ring then turns, to bring them to the top.
    constexpr double closing = 0.6;
    const double curl = std::clamp(bend / closing, 1e-4, 1.0);
    const double spin = std::max(0.0, (bend - closing) / (1 - closing));
    const double length = std::lerp(input_.area.width() - 90, circle * radius(), curl * curl);
    const double curve = curl * circle / length;
    const double angle = (turn - 0.5) * length * curve + spin * circle / 2;
    const QPointF top = input_.area.center() - QPointF(0, radius() * std::lerp(0.62, 1.0, curl));
    return top + QPointF(std::sin(angle), 1 - std::cos(angle)) / curve +
           QPointF(std::sin(angle), -std::cos(angle)) * outward;
}

QRectF LineSketch::boxBeside(double turn, double outward, double bend, QSizeF size) const {
    const QPointF edge = pointAt(turn, outward, bend);
    const QPointF way = (edge - pointAt(turn, 0, bend)) / std::abs(outward);
    return rectAround(edge + QPointF(way.x() * size.width(), way.y() * size.height()) / 2, size);
}

void LineSketch::paintStretch(QPainter& painter, double begin, double end, const QColor& color,
                              double bend) const {
    QPolygonF path;
    const int pieces = 1 + static_cast<int>((end - begin) * 180);
    for (int piece = 0; piece <= pieces; ++piece) {
        path << pointAt(std::lerp(begin, end, static_cast<double>(piece) / pieces), 0, bend);
    }
    painter.setPen(QPen(color, 16, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(path);
}

QColor LineSketch::colorAt(double turn, NodeId owner, double bend, const Theme& theme) const {
    const State& state = input_.scene.after();
    const Space space = state.cluster->settings().space;
    const TokenRing& ring = *state.placement->tokens();
    const bool needsWrap =
        owner == noNode || (ring.isClockwise() ? turn > space.turnOf(ring.all().back().position)
                                               : turn < space.turnOf(ring.all().front().position));
    return needsWrap ? mix(theme.neutral, theme.nodeColor(owner), std::clamp(10 * bend - 9, 0.0, 1.0))
                     : theme.nodeColor(owner);
}

void LineSketch::paintKeys(QPainter& painter, double bend, const Theme& theme) const {
    const State& state = input_.scene.after();
    LabelRoom room(input_.area);
    for (KeyRank rank = 0; rank < state.keys->size() && state.keys->size() <= mostNamedKeys; ++rank) {
        const Position position = state.keys->positions()[rank];
        const double turn = state.cluster->settings().space.turnOf(position);
        drawKey(painter, pointAt(turn, -24, bend), 6,
                colorAt(turn, firstOf(state.placed->nodesOfKey(rank)), bend, theme), KeyStyle::Plain, theme);
        const QString text =
            withPosition(shortened(state.keys->set().name(state.keys->id(rank))), *state.cluster, position);
        const QSizeF size = linesSize(text, pictureFont(13));
        if (const std::optional<QRectF> box =
                room.take({boxBeside(turn, -34, bend, size), boxBeside(turn, -52, bend, size)})) {
            drawLines(painter, *box, text, pictureFont(13), theme.text);
        }
    }
}

void LineSketch::paintMarks(QPainter& painter, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const Scene& scene = input_.scene;
    const Space space = scene.cluster().settings().space;
    const double bend = bends_ ? easedBetween(frame.time, Beats::ends.front(), 1) : 0;
    const std::span<const Arc> arcs = scene.after().placement->arcs();
    paintStretch(painter, 0, 1, theme.border, bend);
    for (std::size_t index = 0; index < arcs.size(); ++index) {
        const double begin = space.turnOf(arcs[index].start);
        const double end = index + 1 < arcs.size() ? space.turnOf(arcs[index + 1].start) : 1;
        paintStretch(painter, begin, end, colorAt((begin + end) / 2, arcs[index].owner, bend, theme), bend);
    }
    paintKeys(painter, bend, theme);

    LabelRoom room(input_.area);
    for (const Token& token : scene.after().placement->tokens()->all()) {
        const double turn = space.turnOf(token.position);
        drawBadge(painter, pointAt(turn, 0, bend), 14, {}, theme.background, false, theme);
        drawToken(painter, pointAt(turn, 0, bend), 12.5, scene.marks[token.node], theme.nodeColor(token.node),
                  scene.cluster().isFailed(token.node), theme);
        const QString text = withPosition(tokenName(scene.cluster(), token), scene.cluster(), token.position);
        const QFont font = pictureFont(14, QFont::DemiBold);
        if (const std::optional<QRectF> box = room.take({boxBeside(turn, 20, bend, linesSize(text, font))})) {
            drawLines(painter, *box, text, font, theme.text);
        }
    }
    for (const auto& [turn, position] : {std::pair(0.0, Position{0}), {1.0, space.last()}}) {
        const QSizeF size(textWidth(grouped(position), pictureFont(13)) + 4, 14);
        if (const std::optional<QRectF> box = room.take({rectAround(
                pointAt(std::lerp(turn, 0.5, bend * size.width() / (circle * radius()) * 1.3), 22, bend),
                size)})) {
            drawLabel(painter, *box, grouped(position), pictureFont(13), theme.mutedText);
        }
    }
}

std::optional<Hit> LineSketch::hitAt(QPointF point) const {
    const State& state = input_.scene.after();
    const auto isNear = [&](Position position, double outward) {
        return distance(point, pointAt(state.cluster->settings().space.turnOf(position), outward,
                                       bends_ ? 1 : 0)) < 12;
    };
    for (const Token& token : state.placement->tokens()->all()) {
        if (isNear(token.position, 0)) {
            return Hit{.explanation = explainDatabase(input_.scene.transition, token.node),
                       .node = token.node};
        }
    }
    for (KeyRank rank = 0; rank < state.keys->size() && state.keys->size() <= mostNamedKeys; ++rank) {
        if (isNear(state.keys->positions()[rank], -24)) {
            return Hit{.explanation = explainKey(input_.scene.transition, rank)};
        }
    }
    return std::nullopt;
}

std::vector<LegendEntry> LineSketch::legend() const {
    return {{Symbol::Key, Text::tr("key")}, {Symbol::None, Text::tr("Positions are in brackets")}};
}

} // namespace ringlab
