#include "ui/picture/columns/bucket_diagram.h"

#include "core/base/text.h"
#include "core/words/names.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/explanations.h"
#include "ui/words/rule_words.h"

#include <QPainterPath>

#include <cmath>

namespace ringlab {
namespace {

constexpr double numberHeight = 36;
constexpr double padding = 5;
constexpr double nameRowHeight = 20;
constexpr std::size_t mostDots = 2000;

} // namespace

BucketDiagram::BucketDiagram(const DiagramInput& input) : ColumnDiagram(input) {
    for (const NodeId node : cast()) {
        fullest_ = std::max(
            {fullest_, scene().before().figures.load(node).keys, scene().after().figures.load(node).keys});
    }
    const QSizeF inside = grown(bucketBox(0), -padding).size();
    // A found key's tag takes the top row.
    namesKeys_ =
        inside.width() >= 70 && (fullest_ + (lookup() != nullptr ? 1 : 0)) * nameRowHeight <= inside.height();
    if (namesKeys_) {
        cell_ = {inside.width(), nameRowHeight};
    } else if (fullest_ * cast().size() <= mostDots) {
        for (auto across = static_cast<int>(std::ceil(inside.width() / 18));
             inside.width() / across >= 4.5 && cell_.isEmpty(); ++across) {
            const double side = inside.width() / across;
            cell_ = std::ceil(static_cast<double>(fullest_) / across) * side <= inside.height()
                        ? QSizeF(side, side)
                        : QSizeF();
        }
    }
    if (!cell_.isEmpty()) {
        contents_ = contents(scene().after());
    }
}

QRectF BucketDiagram::bucketBox(std::size_t seat) const {
    return columnOf(seat).adjusted(0, numberHeight, 0, 0);
}

QRectF BucketDiagram::cellBox(std::size_t seat, std::size_t index) const {
    const QRectF inside = grown(bucketBox(seat), -padding);
    const auto across = static_cast<std::size_t>(std::lround(inside.width() / cell_.width()));
    const std::size_t row = index / across;
    return {QPointF(inside.left() + static_cast<double>(index % across) * cell_.width(),
                    inside.bottom() - static_cast<double>(row + 1) * cell_.height()),
            cell_};
}

std::vector<std::vector<KeyRank>> BucketDiagram::contents(const State& state) const {
    std::vector<std::vector<KeyRank>> buckets(cast().size());
    for (std::size_t run = 0; run < state.placed->runCount(); ++run) {
        const auto seat = seatOf(firstOf(state.placed->nodes(run)));
        for (KeyRank rank = state.placed->begin(run); seat < cast().size() && rank < state.placed->end(run);
             ++rank) {
            buckets[seat].push_back(rank);
        }
    }
    for (std::vector<KeyRank>& bucket : buckets) {
        std::stable_partition(bucket.begin(), bucket.end(),
                              [&](KeyRank rank) { return !scene().moved(state, rank); });
    }
    return buckets;
}

void BucketDiagram::paintField(QPainter& painter, Look look, const Frame& frame) const {
    const State& state = stateIn(look);
    if (state.cluster->liveCount() > 0) {
        paintTitle(painter, diagramTitle(state), *frame.theme);
    }
    for (std::size_t seat = 0; seat < cast().size(); ++seat) {
        paintBucket(painter, seat, state, frame);
    }
    if (style().isNeutral || !style().enters(painter, Layer::Keys)) {
        return;
    }
    if (cell_.isEmpty()) {
        paintLevels(painter, look, frame);
    } else {
        paintKeys(painter, state, look != Look::Before && scene().movesKeys(), frame);
    }
}

void BucketDiagram::paintBucket(QPainter& painter, std::size_t seat, const State& state,
                                const Frame& frame) const {
    const NodeId node = cast()[seat];
    const NodeList buckets = state.placement->buckets();
    const auto found = std::ranges::find(buckets, node);
    if (found == buckets.end()) {
        return;
    }
    const PainterScope scope(painter, frame.emphasis(node));
    const QRectF box = bucketBox(seat);
    painter.setPen(QPen(frame.theme->nodeColor(node), 1.5));
    painter.setBrush(faded(frame.theme->nodeColor(node), 0.06));
    painter.drawRoundedRect(box, 7, 7);
    const QString number = grouped(static_cast<std::size_t>(found - buckets.begin()));
    drawLabel(painter, QRectF(box.left(), box.top() - 24, box.width(), 24), number,
              fontFitting(number, box.width(), 19, 9, QFont::DemiBold), frame.theme->text);
}

void BucketDiagram::paintKeys(QPainter& painter, const State& state, bool marksMoves,
                              const Frame& frame) const {
    const std::vector<std::vector<KeyRank>> buckets =
        &state == &scene().after() ? contents_ : contents(state);
    const double radius = std::min(4.5, 0.3 * cell_.height());
    for (std::size_t seat = 0; seat < cast().size(); ++seat) {
        const PainterScope scope(painter, frame.emphasis(cast()[seat]));
        for (std::size_t index = 0; index < buckets[seat].size(); ++index) {
            const KeyRank rank = buckets[seat][index];
            const QRectF cell = cellBox(seat, index);
            const KeyStyle style =
                keyStyle(state.figures, rank, marksMoves && scene().moved(state, rank), marksMoves);
            drawKey(painter, {cell.left() + cell.height() / 2, cell.center().y()}, radius,
                    frame.theme->nodeColor(cast()[seat]), style, *frame.theme);
            if (namesKeys_) {
                const QRectF box = cell.adjusted(cell.height(), 0, 0, 0);
                drawLabel(painter, box,
                          elided(shortened(state.keys->set().name(state.keys->id(rank))), pictureFont(12),
                                 box.width()),
                          pictureFont(12), frame.theme->text, Qt::AlignLeft);
            }
        }
    }
}

void BucketDiagram::paintLevels(QPainter& painter, Look look, const Frame& frame) const {
    const State& state = stateIn(look);
    for (std::size_t seat = 0; seat < cast().size(); ++seat) {
        const NodeId node = cast()[seat];
        std::uint32_t moving = 0;
        for (const Flow& flow : scene().transition.flows) {
            moving += look != Look::Before && scene().movesKeys() &&
                              (&state == &scene().after() ? flow.to : flow.from) == node
                          ? flow.keys
                          : 0;
        }
        const QRectF inside = grown(bucketBox(seat), -padding);
        const double keyHeight = inside.height() / fullest_;
        const double top = inside.bottom() - keyHeight * state.figures.load(node).keys;
        const QColor color = faded(frame.theme->nodeColor(node), frame.emphasis(node));
        painter.fillRect(QRectF(QPointF(inside.left(), top), inside.bottomRight()), faded(color, 0.4));
        painter.fillRect(QRectF(inside.left(), top, inside.width(), keyHeight * moving), color);
        if (const std::uint32_t missing = state.figures.load(node).keysWithoutData; missing > 0) {
            drawHole(painter, QRectF(inside.left(), top, inside.width(), keyHeight * missing), color,
                     *frame.theme);
        }
    }
}

void BucketDiagram::paintMarks(QPainter& painter, const Frame& frame) const {
    if (lookup() == nullptr || style().isNeutral || !style().enters(painter, Layer::Lookups) ||
        seatOf(firstOf(lookup()->route.nodes)) == cast().size()) {
        return;
    }
    const PainterScope scope(painter, Beats(frame.time).flight);
    const Theme& theme = *frame.theme;
    // Each jump is an arc between the numbers of two buckets that are on show.
    std::optional<QPointF> from;
    for (const std::size_t number : lookup()->route.buckets) {
        const std::size_t seat = seatOf(scene().after().placement->buckets()[number]);
        if (seat == cast().size()) {
            continue;
        }
        const QPointF to(bucketBox(seat).center().x() - 5, board().top() + 13);
        if (from) {
            const QPointF control((from->x() + to.x()) / 2, board().top() - 11);
            QPainterPath jump(*from);
            jump.quadTo(control, between(to, control, 3 / distance(to, control)));
            painter.strokePath(jump, QPen(theme.text, 2));
            drawArrowhead(painter, to, control, 9, theme.text);
        }
        from = to + QPointF(10, 0);
    }
    const QRectF bucket = bucketBox(seatOf(firstOf(lookup()->route.nodes)));
    painter.setPen(QPen(theme.text, 2.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(bucket, 7, 7);
    const QString name = shortened(lookup()->name);
    drawNameTag(painter, nameTagBeside({bucket.topLeft(), bucket.topRight()}, name, board()), name, theme);
}

std::optional<Hit> BucketDiagram::hitAt(QPointF point) const {
    for (std::size_t seat = 0; seat < cast().size(); ++seat) {
        if (!std::ranges::contains(scene().after().placement->buckets(), cast()[seat]) ||
            !columnOf(seat).contains(point)) {
            continue;
        }
        for (std::size_t index = 0; !contents_.empty() && index < contents_[seat].size(); ++index) {
            if (cellBox(seat, index).contains(point)) {
                return Hit{.explanation = explainKey(scene().transition, contents_[seat][index]),
                           .key = contents_[seat][index]};
            }
        }
        return Hit{.explanation = explainDatabase(scene().transition, cast()[seat]), .node = cast()[seat]};
    }
    return std::nullopt;
}

std::vector<LegendEntry> BucketDiagram::legend() const {
    if (scene().cluster().liveCount() == 0 || !style().shows(Layer::Keys)) {
        return {};
    }
    if (!cell_.isEmpty()) {
        return keyLegend(scene(), true);
    }
    std::vector<LegendEntry> entries{{Symbol::PaleArea, Text::tr("keys")}};
    if (scene().movesKeys()) {
        entries.push_back({Symbol::Area, Text::tr("keys with a new owner")});
    }
    if (!scene().after().figures.harmed.empty()) {
        entries.push_back({Symbol::Hole, Text::tr("keys looked for here, but missing")});
    }
    return entries;
}

} // namespace ringlab
