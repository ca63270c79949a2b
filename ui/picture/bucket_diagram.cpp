#include "ui/picture/bucket_diagram.h"

#include "core/base/text.h"
#include "ui/picture/drawing.h"
#include "ui/words/explanations.h"
#include "ui/words/names.h"

#include <cmath>

namespace ringlab {
namespace {

constexpr double titleHeight = 52;
constexpr double padding = 5;
constexpr double nameRowHeight = 20;
constexpr std::size_t mostDots = 2000;

} // namespace

BucketDiagram::BucketDiagram(const Scene& scene, const QRectF& area, std::vector<NodeId> cast,
                             std::optional<Lookup> lookup)
    : scene_(scene), area_(area), cast_(std::move(cast)), lookup_(std::move(lookup)),
      pitch_(std::min(170.0,
                      (area.width() - 24) / static_cast<double>(std::max<std::size_t>(cast_.size(), 1)))) {
    for (const NodeId node : cast_) {
        fullest_ = std::max(
            {fullest_, scene.before().figures.load(node).keys, scene.after().figures.load(node).keys});
    }
    const QSizeF inside = grown(bucketBox(0), -padding).size();
    namesKeys_ = inside.width() >= 70 && fullest_ * nameRowHeight <= inside.height();
    if (namesKeys_) {
        cell_ = {inside.width(), nameRowHeight};
    } else if (fullest_ * cast_.size() <= mostDots) {
        for (auto across = static_cast<int>(std::ceil(inside.width() / 18));
             inside.width() / across >= 4.5 && cell_.isEmpty(); ++across) {
            const double side = inside.width() / across;
            cell_ = std::ceil(static_cast<double>(fullest_) / across) * side <= inside.height()
                        ? QSizeF(side, side)
                        : QSizeF();
        }
    }
    if (!cell_.isEmpty()) {
        contents_ = contents(scene.after());
    }
}

QRectF BucketDiagram::bucketBox(std::size_t seat) const {
    const double middle = area_.center().x() +
                          (static_cast<double>(seat) - (static_cast<double>(cast_.size()) - 1) / 2) * pitch_;
    const double width = pitch_ * 0.86;
    return {middle - width / 2, area_.top() + titleHeight, width, (area_.height() - titleHeight) * 0.5};
}

QRectF BucketDiagram::cellBox(std::size_t seat, std::size_t index) const {
    const QRectF inside = grown(bucketBox(seat), -padding);
    const auto across = static_cast<std::size_t>(std::lround(inside.width() / cell_.width()));
    const std::size_t row = index / across;
    return {QPointF(inside.left() + static_cast<double>(index % across) * cell_.width(),
                    inside.bottom() - static_cast<double>(row + 1) * cell_.height()),
            cell_};
}

bool BucketDiagram::moves(const State& state, KeyRank rank) const {
    const HashedKeys& now = *scene_.after().keys;
    return scene_.transition.moveOf(state.keys.get() == &now ? rank : now.rankOf(state.keys->id(rank))) !=
           nullptr;
}

std::vector<std::vector<KeyRank>> BucketDiagram::contents(const State& state) const {
    std::vector<std::vector<KeyRank>> buckets(cast_.size());
    for (std::size_t run = 0; run < state.placed->runCount(); ++run) {
        const auto seat = static_cast<std::size_t>(
            std::ranges::find(cast_, firstOf(state.placed->nodes(run))) - cast_.begin());
        for (KeyRank rank = state.placed->begin(run); seat < cast_.size() && rank < state.placed->end(run);
             ++rank) {
            buckets[seat].push_back(rank);
        }
    }
    for (std::vector<KeyRank>& bucket : buckets) {
        std::stable_partition(bucket.begin(), bucket.end(),
                              [&](KeyRank rank) { return !moves(state, rank); });
    }
    return buckets;
}

Seating BucketDiagram::seating() const {
    const double width = std::min(66.0, pitch_ * 0.84);
    Seating seating{.size = {width, width * 0.96}};
    for (std::size_t seat = 0; seat < cast_.size(); ++seat) {
        seating.after.emplace_back(bucketBox(seat).center().x(), bucketBox(seat).bottom() + 9 + width / 2);
    }
    seating.before = seating.after;
    seating.bend = [bottom = area_.bottom() - 14,
                    row = pitch_ * static_cast<double>(cast_.size() - 1)](QPointF from, QPointF to) {
        // Longer trips hang lower, and the two directions at different depths.
        const double reach = std::abs(to.x() - from.x()) / row;
        const double depth = (0.38 + 0.62 * reach) * (to.x() > from.x() ? 1 : 0.76);
        return QPointF((from.x() + to.x()) / 2, from.y() + 2 * depth * (bottom - from.y()));
    };
    return seating;
}

void BucketDiagram::placeLabels(LabelRoom& room) {
    for (std::size_t seat = 0; seat < cast_.size(); ++seat) {
        room.block(bucketBox(seat));
    }
}

void BucketDiagram::paintField(QPainter& painter, Look look, const Frame& frame) const {
    const State& state = look == Look::After ? scene_.after() : scene_.before();
    if (const std::size_t count = state.placement->buckets().size(); count > 0) {
        drawLabel(painter, QRectF(bucketBox(0).left(), area_.top() + 6, area_.width(), 20),
                  Text::tr("Remainder of the position ÷ %1:").arg(grouped(count)),
                  pictureFont(13, QFont::DemiBold), frame.theme->text, Qt::AlignLeft);
    }
    for (std::size_t seat = 0; seat < cast_.size(); ++seat) {
        paintBucket(painter, seat, state, frame);
    }
    if (cell_.isEmpty()) {
        paintLevels(painter, look, frame);
    } else {
        paintKeys(painter, state, look != Look::Before && scene_.transition.moved > 0, frame);
    }
}

void BucketDiagram::paintBucket(QPainter& painter, std::size_t seat, const State& state,
                                const Frame& frame) const {
    const NodeId node = cast_[seat];
    if (!state.cluster->isLive(node)) {
        return;
    }
    const PainterScope scope(painter, frame.emphasis(node));
    const QRectF box = bucketBox(seat);
    painter.setPen(QPen(frame.theme->nodeColor(node), 1.5));
    painter.setBrush(faded(frame.theme->nodeColor(node), 0.06));
    painter.drawRoundedRect(box, 7, 7);
    const NodeList buckets = state.placement->buckets();
    if (const auto found = std::ranges::find(buckets, node); found != buckets.end()) {
        const QString number = grouped(static_cast<std::size_t>(found - buckets.begin()));
        drawLabel(painter, QRectF(box.left(), box.top() - 26, box.width(), 24), number,
                  fontFitting(number, box.width(), 19, 9, QFont::DemiBold), frame.theme->text);
    }
}

void BucketDiagram::paintKeys(QPainter& painter, const State& state, bool marksMoves,
                              const Frame& frame) const {
    const std::vector<std::vector<KeyRank>> buckets = &state == &scene_.after() ? contents_ : contents(state);
    const double radius = std::min(4.5, 0.3 * cell_.height());
    for (std::size_t seat = 0; seat < cast_.size(); ++seat) {
        const PainterScope scope(painter, frame.emphasis(cast_[seat]));
        for (std::size_t index = 0; index < buckets[seat].size(); ++index) {
            const KeyRank rank = buckets[seat][index];
            const QRectF cell = cellBox(seat, index);
            const KeyStyle style =
                keyStyle(state.figures, rank, marksMoves && moves(state, rank), marksMoves);
            drawKey(painter, {cell.left() + cell.height() / 2, cell.center().y()}, radius,
                    frame.theme->nodeColor(cast_[seat]), style, *frame.theme);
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
    const State& state = look == Look::After ? scene_.after() : scene_.before();
    for (std::size_t seat = 0; seat < cast_.size(); ++seat) {
        const NodeId node = cast_[seat];
        std::uint32_t moving = 0;
        for (const Flow& flow : scene_.transition.flows) {
            moving +=
                look != Look::Before && (look == Look::After ? flow.to : flow.from) == node ? flow.keys : 0;
        }
        const QRectF inside = grown(bucketBox(seat), -padding);
        const double keyHeight = inside.height() / fullest_;
        const double top = inside.bottom() - keyHeight * state.figures.load(node).keys;
        const QColor color = faded(frame.theme->nodeColor(node), frame.emphasis(node));
        painter.fillRect(QRectF(QPointF(inside.left(), top), inside.bottomRight()), faded(color, 0.4));
        painter.fillRect(QRectF(inside.left(), top, inside.width(), keyHeight * moving), color);
        painter.fillRect(
            QRectF(inside.left(), top, inside.width(), keyHeight * state.figures.load(node).keysWithoutData),
            faded(frame.theme->danger, frame.emphasis(node)));
    }
}

void BucketDiagram::paintMarks(QPainter& painter, const Frame& frame) const {
    if (!lookup_) {
        return;
    }
    const auto seat =
        static_cast<std::size_t>(std::ranges::find(cast_, firstOf(lookup_->route.nodes)) - cast_.begin());
    if (seat == cast_.size()) {
        return;
    }
    const PainterScope scope(painter, Beats(frame.time).flight);
    const QRectF bucket = bucketBox(seat);
    painter.setPen(QPen(frame.theme->text, 2.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(bucket, 7, 7);
    const QFont font = pictureFont(13, QFont::DemiBold);
    const QString name = elided(shortened(lookup_->name), font, bucket.width() - 16);
    const QRectF label =
        rectAround({bucket.center().x(), bucket.top() + 10}, {textWidth(name, font) + 12, 20});
    painter.fillRect(label, frame.theme->text);
    drawLabel(painter, label, name, font, frame.theme->background);
}

std::optional<Hit> BucketDiagram::hitAt(QPointF point) const {
    for (std::size_t seat = 0; seat < cast_.size(); ++seat) {
        if (!scene_.cluster().isLive(cast_[seat]) ||
            !bucketBox(seat).adjusted(0, -26, 0, 0).contains(point)) {
            continue;
        }
        for (std::size_t index = 0; !contents_.empty() && index < contents_[seat].size(); ++index) {
            if (cellBox(seat, index).contains(point)) {
                return Hit{.explanation = explainKey(scene_.transition, contents_[seat][index]),
                           .key = contents_[seat][index]};
            }
        }
        return Hit{.explanation = explainDatabase(scene_.transition, cast_[seat]), .node = cast_[seat]};
    }
    return std::nullopt;
}

std::vector<LegendEntry> BucketDiagram::legend() const {
    return scene_.cluster().liveCount() > 0 ? keyLegend(scene_, !cell_.isEmpty())
                                            : std::vector<LegendEntry>();
}

} // namespace ringlab
