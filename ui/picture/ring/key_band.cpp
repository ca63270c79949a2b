#include "ui/picture/ring/key_band.h"

#include "core/base/text.h"
#include "core/words/names.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/explanations.h"

#include <cmath>
#include <numbers>

namespace ringlab {
namespace {

constexpr std::size_t mostDots = 1500;
constexpr double columnPitch = 6;

QFont nameFont() {
    return pictureFont(13);
}

std::vector<std::pair<std::size_t, std::size_t>> ranksInView(const State& state, const RingGeometry& ring) {
    const Space space = state.cluster->settings().space;
    return ring.inView(state.keys->positions(), [&](Position position) { return space.turnOf(position); });
}

std::size_t countInView(const State& state, const RingGeometry& ring) {
    std::size_t count = 0;
    for (const auto& [begin, end] : ranksInView(state, ring)) {
        count += end - begin;
    }
    return count;
}

} // namespace

KeyBand::KeyBand(const Scene& scene, const RingGeometry& ring, double outerRadius, bool coloursByOwner,
                 DiagramStyle style)
    : scene_(scene), ring_(ring), outerRadius_(outerRadius), depth_(std::max(14.0, 0.1 * ring.radius())),
      coloursByOwner_(coloursByOwner), style_(std::move(style)),
      countInView_(std::max(countInView(scene.before(), ring), countInView(scene.after(), ring))),
      showsDots_(countInView_ <= mostDots) {
    const double areaEach = ring.length() * depth_ / static_cast<double>(countInView_ + 1);
    dotRadius_ = std::clamp(0.2 * std::sqrt(areaEach), 1.6, 5.0);
    if (showsDots_) {
        dots_ = dotsOf(scene.after());
    } else {
        columns_ = columnsOf(scene.after());
    }
}

double KeyBand::radiusOf(KeyId key) const {
    // Steps of the golden ratio scatter the dots across the band, and each key keeps its depth.
    const double depth = std::fmod(key * std::numbers::phi, 1);
    return outerRadius_ - dotRadius_ - depth * (depth_ - 2 * dotRadius_);
}

std::optional<QPointF> KeyBand::pointOf(KeyRank rank) const {
    const auto dot = std::ranges::find(dots_, rank, &Dot::rank);
    return dot == dots_.end() ? std::nullopt : std::optional(dot->centre);
}

std::vector<KeyBand::Dot> KeyBand::dotsOf(const State& state) const {
    const Space space = state.cluster->settings().space;
    std::vector<Dot> dots;
    for (const auto& [begin, end] : ranksInView(state, ring_)) {
        for (auto rank = static_cast<KeyRank>(begin); rank < end; ++rank) {
            const double place = ring_.placeOf(space.turnOf(state.keys->positions()[rank])).value_or(1);
            dots.push_back({rank, ring_.pointAt(place, radiusOf(state.keys->id(rank)))});
        }
    }
    return dots;
}

int KeyBand::columnCount() const {
    return static_cast<int>(ring_.length() / ring_.radius() * outerRadius_ / columnPitch);
}

std::vector<KeyBand::Column> KeyBand::columnsOf(const State& state) const {
    const Space space = state.cluster->settings().space;
    const std::span<const Position> positions = state.keys->positions();
    const auto turnOf = [&](Position position) { return space.turnOf(position); };
    // Every column spans the same whole number of positions, or a small space would look uneven.
    const double width = std::ceil(space.size() * ring_.zoom().span / columnCount()) / space.size();
    std::vector<Column> columns;
    for (const auto& [begin, end] : ranksInView(state, ring_)) {
        for (std::size_t first = begin; first < end;) {
            const double nudge = 0.25 / space.size();
            const double start = std::floor((turnOf(positions[first]) + nudge) / width) * width;
            const auto past =
                std::ranges::lower_bound(positions.first(end), start + width - 2 * nudge, {}, turnOf);
            const std::size_t last = std::max(first + 1, static_cast<std::size_t>(past - positions.begin()));
            if (const std::optional<double> place = ring_.placeOf(start + width / 2 - 2 * nudge)) {
                columns.push_back({*place, static_cast<KeyRank>(first), static_cast<KeyRank>(last)});
            }
            first = last;
        }
    }
    return columns;
}

std::vector<QRectF> KeyBand::boxesNear(QPointF point, QSizeF size) const {
    const double inward = std::atan2(ring_.centre().y() - point.y(), ring_.centre().x() - point.x());
    std::vector<QRectF> boxes;
    for (const double gap : {6, 10, 15, 22, 32}) {
        for (const double turn : {0.0, 0.7, -0.7, 1.05, -1.05, 1.4, -1.4, 2.1, -2.1, 3.1}) {
            const QPointF way(std::cos(inward + turn), std::sin(inward + turn));
            const QRectF box =
                rectAround(point + way * (gap + (style_.shows(Layer::Positions) ? 4 : 0)) +
                               QPointF(std::clamp(1.6 * way.x(), -1.0, 1.0) * size.width() / 2,
                                       std::clamp(1.6 * way.y(), -1.0, 1.0) * size.height() / 2),
                           size);
            const auto isInside = [&](QPointF corner) { return ring_.radiusAt(corner) <= outerRadius_ + 2; };
            if (std::ranges::all_of(
                    std::array{box.topLeft(), box.topRight(), box.bottomLeft(), box.bottomRight()},
                    isInside)) {
                boxes.push_back(box);
            }
        }
    }
    return boxes;
}

void KeyBand::placeLabels(LabelRoom& room, const std::vector<Lookup>& except) {
    if (!style_.shows(Layer::KeyNames)) {
        return;
    }
    const HashedKeys& keys = *scene_.after().keys;
    std::vector<Dot> named = dots_;
    if (named.size() > mostNamedKeys) {
        std::erase_if(named, [&](const Dot& dot) { return keys.id(dot.rank) >= keys.set().listed().size(); });
    }
    if (named.empty() || named.size() > mostNamedKeys) {
        return;
    }
    for (const Dot& dot : dots_) {
        room.block(rectAround(dot.centre, QSizeF(2, 2) * dotRadius_));
    }
    for (const Dot& dot : named) {
        if (std::ranges::count(except, keys.set().name(keys.id(dot.rank)), &Lookup::name) > 0) {
            continue;
        }
        const QString name = elided(shortened(keys.set().name(keys.id(dot.rank))), nameFont(), 110);
        const QString text = style_.shows(Layer::Positions)
                                 ? withPosition(name, scene_.cluster(), keys.positions()[dot.rank])
                                 : name;
        const auto isPlainlyIts = [&](const QRectF& box) {
            const auto gapTo = [&](const Dot& one) {
                return distance(one.centre, nearestIn(box, one.centre));
            };
            return std::ranges::all_of(dots_, [&, own = gapTo(dot)](const Dot& other) {
                return other.rank == dot.rank || gapTo(other) > own + dotRadius_;
            });
        };
        std::vector<QRectF> boxes = boxesNear(dot.centre, linesSize(text, nameFont()) + QSizeF(7, 0));
        std::stable_partition(boxes.begin(), boxes.end(), isPlainlyIts);
        if (const std::optional<QRectF> box = room.take(boxes)) {
            // Where a label is homework, there must be no doubt whose it is.
            labels_.push_back(
                {dot.rank, text, *box, dot.centre, style_.shows(Layer::Positions) || !isPlainlyIts(*box)});
        }
    }
}

void KeyBand::paint(QPainter& painter, Look look, const Frame& frame) const {
    if (showsDots_ && !style_.showsOwners()) {
        for (const Dot& dot : dots_) {
            drawKey(painter, dot.centre, dotRadius_, frame.theme->mutedText, KeyStyle::Plain, *frame.theme);
        }
    } else if (showsDots_) {
        paintDots(painter, look, frame);
    } else {
        paintColumns(painter, look, frame);
    }
}

void KeyBand::paintDots(QPainter& painter, Look look, const Frame& frame) const {
    const State& state = look == Look::Before || (look == Look::Spotlit && !scene_.movesKeys())
                             ? scene_.before()
                             : scene_.after();
    const std::vector<Dot> dots = state.keys == scene_.after().keys ? dots_ : dotsOf(state);
    const bool marksMoves = look != Look::Before && scene_.movesKeys() && style_.shows(Layer::Marks);
    // Moved keys go on top.
    for (const bool drawsMoved : {false, true}) {
        for (const Dot& dot : dots) {
            const MovedKeys* move = marksMoves ? scene_.transition.moveOf(dot.rank) : nullptr;
            if ((move != nullptr) != drawsMoved) {
                continue;
            }
            const NodeId owner = move != nullptr && look == Look::Spotlit
                                     ? move->from
                                     : firstOf(state.placed->nodesOfKey(dot.rank));
            const bool isDimmed = marksMoves && owner != frame.highlighted;
            painter.setOpacity(frame.emphasis(owner) * (look == Look::Spotlit && move == nullptr ? 0.5 : 1));
            drawKey(painter, dot.centre, dotRadius_, style_.colorOf(owner, frame),
                    look == Look::Spotlit && move != nullptr
                        ? KeyStyle::Moved
                        : keyStyle(state.figures, dot.rank, move != nullptr, isDimmed),
                    *frame.theme);
        }
    }
    painter.setOpacity(1);
}

void KeyBand::paintColumns(QPainter& painter, Look look, const Frame& frame) const {
    const State& state = look == Look::Before ? scene_.before() : scene_.after();
    const std::vector<Column> columns = state.keys == scene_.after().keys ? columns_ : columnsOf(state);
    KeyRank tallest = 1;
    for (const Column& column : columns) {
        tallest = std::max(tallest, column.end - column.begin);
    }
    const auto draw = [&](const Column& column, KeyRank count, const QColor& color) {
        if (count > 0) {
            painter.setPen(QPen(color, columnPitch * 0.66, Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(
                ring_.pointAt(column.place, outerRadius_),
                ring_.pointAt(column.place, outerRadius_ - std::max(1.0, depth_ * count / tallest)));
        }
    };
    const bool marksMoves =
        look != Look::Before && scene_.movesKeys() && style_.showsOwners() && frame.highlighted == noNode;
    const Theme& theme = *frame.theme;
    const QColor movedColor = scene_.hub() ? theme.nodeColor(*scene_.hub()) : theme.mutedText;
    for (const Column& column : columns) {
        const KeyRank middle = column.begin + (column.end - column.begin) / 2;
        const NodeId owner = coloursByOwner_ ? firstOf(state.placed->nodesOfKey(middle)) : noNode;
        const bool isDimmed = marksMoves || frame.highlighted != noNode || !coloursByOwner_;
        draw(column, column.end - column.begin, faded(style_.colorOf(owner, frame), isDimmed ? 0.35 : 0.85));
        if (marksMoves) {
            const MovedKeys* move =
                coloursByOwner_ ? firstAmong(scene_.transition.movedKeys, column.begin, column.end) : nullptr;
            draw(column, countAmong(scene_.transition.movedKeys, column.begin, column.end),
                 move != nullptr ? style_.colorOf(look == Look::Spotlit ? move->from : move->to, frame)
                                 : movedColor);
        } else if (frame.highlighted != noNode) {
            draw(column, state.placed->countOwned(frame.highlighted, column.begin, column.end),
                 theme.nodeColor(frame.highlighted));
        }
        if (look != Look::Spotlit && frame.highlighted == noNode && !style_.isNeutral) {
            draw(column, countAmong(state.figures.harmed, column.begin, column.end), theme.danger);
        }
    }
}

void KeyBand::paintLabels(QPainter& painter, const Frame& frame) const {
    for (const Label& label : labels_) {
        const PainterScope scope(painter,
                                 frame.emphasis(firstOf(scene_.after().placed->nodesOfKey(label.rank))));
        const QPointF nearest = nearestIn(label.box, label.dot);
        if (const double gap = distance(label.dot, nearest); gap > (label.isInDoubt ? dotRadius_ : 18)) {
            painter.setPen(QPen(frame.theme->mutedText, 1));
            painter.drawLine(between(label.dot, nearest, dotRadius_ / gap), nearest);
        }
        drawLines(painter, label.box, label.text, nameFont(), frame.theme->text);
    }
}

std::optional<Hit> KeyBand::hitAt(QPointF point) const {
    const auto dot =
        std::ranges::min_element(dots_, {}, [&](const Dot& one) { return distance(one.centre, point); });
    std::optional<KeyRank> rank;
    if (dot != dots_.end() && distance(dot->centre, point) <= dotRadius_ + 3) {
        rank = dot->rank;
    }
    for (const Label& label : labels_) {
        rank = !rank && label.box.contains(point) ? label.rank : rank;
    }
    if (rank) {
        return Hit{.explanation = explainKey(scene_.transition, *rank), .key = rank};
    }
    const double radius = ring_.radiusAt(point);
    const auto away = [&](const Column& column) {
        return distance(ring_.pointAt(column.place, radius), point);
    };
    const auto column = std::ranges::min_element(columns_, {}, away);
    if (column == columns_.end() || radius < innerRadius() || radius > outerRadius_ ||
        away(*column) > columnPitch) {
        return std::nullopt;
    }
    return Hit{.explanation = explainKeyColumn(scene_.transition, column->begin, column->end)};
}

std::vector<LegendEntry> KeyBand::legend() const {
    return countInView_ > 0 ? keyLegend(scene_, showsDots_) : std::vector<LegendEntry>();
}

} // namespace ringlab
