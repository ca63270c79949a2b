#include "ui/picture/flow_columns.h"

#include "core/base/text.h"
#include "core/words/names.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/explanations.h"

namespace ringlab {

namespace {

constexpr double headingHeight = 26;

} // namespace

FlowColumns::FlowColumns(const Scene& scene, const std::vector<NodeId>& cast, const QRectF& area,
                         DiagramStyle style, LabelRoom& room)
    : scene_(scene), area_(area), style_(std::move(style)) {
    const double pitch = (area.height() - headingHeight) /
                         static_cast<double>(std::min(cast.size() + 1, scene.flows().size() + 5));
    font_ = pictureFont(std::clamp(static_cast<int>(std::min(pitch - 3, area.width() / 18)), 8, 18),
                        QFont::DemiBold);
    sumBands(cast);
    placeBars(cast, room);
    room.block(area);
}

bool FlowColumns::fits(std::size_t databases, const QRectF& area) {
    return area.height() >= headingHeight + 12.0 * static_cast<double>(databases);
}

void FlowColumns::sumBands(const std::vector<NodeId>& cast) {
    const std::size_t rows = cast.size() + 1;
    const NodeId idCount = scene_.cluster().idCount();
    std::vector<std::size_t> rowOf(idCount + 1, cast.size());
    for (std::size_t row = 0; row < cast.size(); ++row) {
        rowOf[cast[row]] = row;
    }
    std::vector<double> sent(rows * rows);
    std::vector<double> given(idCount + 1);
    std::vector<double> taken(idCount + 1);
    for (const Flow& flow : scene_.flows()) {
        const NodeId from = std::min(flow.from, idCount);
        const NodeId to = std::min(flow.to, idCount);
        sent[rowOf[from] * rows + rowOf[to]] += flow.keys;
        given[from] += flow.keys;
        taken[to] += flow.keys;
    }
    std::vector<double> stays(rows);
    for (NodeId node = 0; node < idCount; ++node) {
        const double kept = scene_.after().figures.load(node).copies - taken[node];
        showsStays_ = showsStays_ && kept + given[node] == scene_.before().figures.load(node).copies;
        stays[rowOf[node]] += kept;
    }
    for (std::size_t from = 0; from < rows; ++from) {
        for (std::size_t to = 0; to < rows; ++to) {
            if (from == to && showsStays_ && stays[from] > 0) {
                bands_.push_back({from, to, true, stays[from]});
            }
            if (sent[from * rows + to] > 0) {
                bands_.push_back({from, to, false, sent[from * rows + to]});
            }
        }
    }
}

void FlowColumns::placeBars(const std::vector<NodeId>& cast, LabelRoom& room) {
    const std::size_t rows = cast.size() + 1;
    bars_.resize(2 * rows);
    double total = 0;
    for (const Band& band : bands_) {
        bars_[band.from].count += band.count;
        bars_[rows + band.to].count += band.count;
        total += band.count;
    }
    const double labelWidth = std::min(0.33 * area_.width(), 170.0);
    const double barWidth = std::clamp(area_.width() / 30, 8.0, 22.0);
    const double line = font_.pixelSize() + 2;
    const QRectF body = area_.adjusted(0, headingHeight, 0, 0);
    const double unit = body.height() * 0.8 / total;
    for (const bool isRight : {false, true}) {
        const std::span<Bar> column = std::span(bars_).subspan(isRight ? rows : 0, rows);
        const auto used = std::ranges::count_if(column, [](const Bar& bar) { return bar.count > 0; });
        const double gap = body.height() * 0.2 / static_cast<double>(used);
        double top = body.top() + gap / 2;
        std::vector<Spot> spots;
        for (std::size_t row = 0; row < rows; ++row) {
            Bar& bar = column[row];
            bar.node = row < cast.size() ? cast[row] : noNode;
            bar.isRight = isRight;
            bar.box = {isRight ? body.right() - labelWidth - barWidth : body.left() + labelWidth, top,
                       barWidth, bar.count * unit};
            if (bar.count > 0) {
                top += bar.count * unit + gap;
                const auto above = static_cast<double>(spots.size());
                spots.push_back({std::min(std::max(bar.box.center().y(), body.top() + (above + 0.5) * line),
                                          body.bottom() - (static_cast<double>(used) - above - 0.5) * line),
                                 line});
            }
        }
        const std::vector<double> heights = spreadAlongLine(spots);
        auto height = heights.begin();
        for (Bar& bar : column) {
            if (bar.count > 0) {
                const QRectF label(isRight ? bar.box.right() + 5 : body.left(), *height++ - line / 2 + 0.5,
                                   labelWidth - 5, line - 1);
                bar.label = room.take({label}).value_or(QRectF());
            }
        }
    }
    std::vector<double> filled(bars_.size());
    for (Band& band : bands_) {
        const double height = band.count * unit;
        const QPointF from = bars_[band.from].box.topRight() +
                             QPointF(0, std::exchange(filled[band.from], filled[band.from] + height));
        const QPointF to = bars_[rows + band.to].box.topLeft() +
                           QPointF(0, std::exchange(filled[rows + band.to], filled[rows + band.to] + height));
        const QPointF pull((to.x() - from.x()) / 2, 0);
        const QPointF down(0, std::max(height, 0.8));
        band.shape = QPainterPath(from);
        band.shape.cubicTo(from + pull, to - pull, to);
        band.shape.lineTo(to + down);
        band.shape.cubicTo(to + down - pull, from + down + pull, from + down);
    }
}

QString FlowColumns::nameOf(NodeId node) const {
    return node == noNode ? Text::tr("others") : nodeName(scene_.cluster(), node);
}

void FlowColumns::paintBands(QPainter& painter, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const double flight = Beats(frame.time).flight;
    const std::size_t rows = bars_.size() / 2;
    for (const bool drawsStays : {true, false}) {
        for (const Band& band : bands_) {
            const NodeId from = bars_[band.from].node;
            const double strength =
                flight * std::max(frame.emphasis(from), frame.emphasis(bars_[rows + band.to].node));
            if (band.stays == drawsStays) {
                painter.fillPath(band.shape, faded(band.stays ? theme.neutral : theme.nodeColor(from),
                                                   strength * (band.stays ? 0.22 : 0.6)));
            }
        }
    }
}

void FlowColumns::paintLabel(QPainter& painter, const Bar& bar, const Theme& theme) const {
    const QString count = style_.shows(Layer::Counts) ? grouped(std::llround(bar.count)) : QString();
    const QFont countFont = fontFitting(count, bar.label.width() * 0.55, font_.pixelSize(), 7, QFont::Normal);
    const double countWidth = textWidth(count, countFont);
    const double nameRoom = bar.label.width() - countWidth - 5;
    const bool fits = bar.node == noNode || textWidth(nameOf(bar.node), font_) * 0.75 <= nameRoom;
    const QString name = (fits ? nameOf(bar.node) : scene_.marks[bar.node]) +
                         (count.isEmpty() ? QString() : QStringLiteral(":"));
    const QFont font = fontFitting(name, nameRoom, font_.pixelSize(), 6, QFont::DemiBold);
    const double width = textWidth(name, font) + 5 + countWidth;
    const QRectF box(bar.isRight ? bar.label.left() : bar.label.right() - width, bar.label.top(), width,
                     bar.label.height());
    style_.enters(painter, Layer::Databases);
    drawLabel(painter, box, name, font, theme.text, Qt::AlignLeft);
    if (style_.enters(painter, Layer::Counts)) {
        drawLabel(painter, box, count, countFont, theme.mutedText, Qt::AlignRight);
    }
    style_.enters(painter, Layer::Databases);
}

void FlowColumns::paint(QPainter& painter, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const double flight = Beats(frame.time).flight;
    const std::size_t rows = bars_.size() / 2;
    if (flight > 0 && style_.enters(painter, Layer::Flows)) {
        paintBands(painter, frame);
    }
    for (const Bar& bar :
         style_.enters(painter, Layer::Databases) ? std::span(bars_) : std::span<const Bar>()) {
        // How much each one gets is the outcome, so the right column comes with the data.
        const PainterScope scope(painter,
                                 std::max(0.35, frame.emphasis(bar.node)) * (bar.isRight ? flight : 1));
        painter.fillRect(bar.box, theme.nodeColor(bar.node));
        if (!bar.label.isEmpty()) {
            paintLabel(painter, bar, theme);
        }
    }
    for (const bool isRight : {false, true}) {
        const QString heading = isRight ? (showsStays_ ? Text::tr("After") : Text::tr("Received"))
                                        : (showsStays_ ? Text::tr("Before") : Text::tr("Sent"));
        const QPointF middle(bars_[isRight ? rows : 0].box.center().x(), area_.top() + headingHeight / 2);
        if (style_.shows(Layer::Databases)) {
            drawLabel(painter, rectAround(middle, {}), heading, font_, theme.mutedText);
        }
    }
}

std::optional<QRectF> FlowColumns::boxOf(NodeId node) const {
    const auto bar = std::find_if(bars_.rbegin(), bars_.rend(),
                                  [&](const Bar& one) { return one.node == node && one.count > 0; });
    return bar == bars_.rend() || node == noNode ? std::nullopt : std::optional(bar->box);
}

std::optional<Hit> FlowColumns::hitAt(QPointF point) const {
    for (const Bar& bar : bars_) {
        if (bar.node != noNode && (bar.box.contains(point) || bar.label.contains(point))) {
            return Hit{.explanation = explainDatabase(scene_.transition, bar.node),
                       .node = bar.node,
                       .isDatabase = true};
        }
    }
    for (const Band& band : bands_) {
        const Flow flow{bars_[band.from].node, bars_[band.to].node, static_cast<std::uint32_t>(band.count)};
        if (!band.stays && flow.from != noNode && flow.to != noNode && band.shape.contains(point)) {
            return Hit{.explanation = explainFlow(scene_.transition, flow)};
        }
    }
    return std::nullopt;
}

std::vector<LegendEntry> FlowColumns::legend() const {
    const bool isCopies = scene_.after().copies() > 1;
    std::vector<LegendEntry> entries{
        {Symbol::Band, isCopies ? Text::tr("copies sent") : Text::tr("keys that moved")}};
    if (std::ranges::any_of(bands_, &Band::stays)) {
        entries.push_back(
            {Symbol::PaleArea, isCopies ? Text::tr("copies that stayed") : Text::tr("keys that stayed")});
    }
    return entries;
}

} // namespace ringlab
