#include "ui/picture/columns/range_diagram.h"

#include "core/placement/key_ranges.h"
#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"
#include "ui/words/explanations.h"

#include <QPainter>

#include <ranges>

namespace ringlab {
namespace {

constexpr std::size_t mostDrawnRanges = 24;
constexpr KeyRank mostKeysWithDots = 80;
/// The least distance between two names along the line.
constexpr double namePitch = 17;

void writeFirstThatFits(QPainter& painter, const QRectF& box, const QStringList& texts, const QColor& color) {
    const QFont font = pictureFont(qRound(std::clamp(0.6 * box.height(), 1.0, 17.0)), QFont::DemiBold);
    for (const QString& text : box.height() >= 12 && box.width() >= 10 ? texts : QStringList()) {
        if (textWidth(text, font) < box.width() - 4) {
            drawLabel(painter, box, text, font, color);
            return;
        }
    }
}

} // namespace

RangeDiagram::RangeDiagram(const DiagramInput& input)
    : ColumnDiagram(input), ranges_(input.scene.after().placement->ranges()) {
    padding_ = keys().size() <= mostNamedKeys      ? 1
               : ranges_.size() <= mostDrawnRanges ? 0.02 * keys().size()
                                                   : 0;
    bandCount_ = style().shows(Layer::Copies) ? std::clamp<std::size_t>(scene().after().copies(), 1, 5) : 1;
    // On a low board, the names need the room more.
    const double roominess = board().height() < 300 ? 0.55 : 1;
    const double height = std::min(0.28 * board().height(),
                                   bandCount_ == 1 ? 54 * roominess : 28 * static_cast<double>(bandCount_));
    const double bottom = board().bottom() - std::clamp(0.2 * roominess * board().height(), 26.0, 100.0);
    nameSize_ = roominess < 1 ? 12 : 14;
    // The names lean to the right, and the last one needs room to.
    const double sample =
        keys().size() == 0 ? 0 : textWidth(shortened(keys().name(keys().size() - 1)), nameFont(true));
    longestName_ = std::clamp((bottom - height - board().top() - 20) / 0.87, 30.0, 190.0);
    band_ = QRectF(QPointF(board().left() + 4, bottom - height),
                   QPointF(board().right() - 4 - std::min(sample, longestName_) / 2, bottom));
    placeNames();
}

QFont RangeDiagram::nameFont(bool isBold) const {
    return pictureFont(nameSize_, isBold ? QFont::Bold : QFont::Normal);
}

double RangeDiagram::acrossIn(std::size_t range, double rank) const {
    return band_.left() + band_.width() * (rank + padding_ * (static_cast<double>(range) + 0.5)) /
                              (keys().size() + padding_ * static_cast<double>(ranges_.size()));
}

double RangeDiagram::acrossOf(KeyRank rank) const {
    return acrossIn(scene().after().placement->partitionOf(rank).value(), rank + 0.5);
}

double RangeDiagram::acrossOf(const std::string& name) const {
    const KeyRank rank = keys().countBefore(name);
    return rank < keys().size() && keys().name(rank) == name ? acrossOf(rank)
                                                             : acrossIn(rangeOf(ranges_, name), rank);
}

bool RangeDiagram::isNew(std::size_t range) const {
    const std::span<const KeyRange> earlier = scene().before().placement->ranges();
    return !earlier.empty() && earlier[rangeOf(earlier, ranges_[range].first)].first != ranges_[range].first;
}

void RangeDiagram::placeNames() {
    const bool namesAll = keys().size() <= mostNamedKeys;
    const auto add = [&](Name name, const std::string& text, double room) {
        const auto isNear = [&](const Name& other) { return std::abs(other.across - name.across) < room; };
        if (std::ranges::none_of(names_, isNear)) {
            name.text = elided(toQString(text.substr(0, 400)), nameFont(name.beginsRange),
                               std::min(longestName_, 2 * (board().right() + 10 - name.across)));
            names_.push_back(name);
        }
    };
    for (const bool wantsNew : {true, false}) {
        for (std::size_t range = 1; range < ranges_.size(); ++range) {
            if (isNew(range) == wantsNew) {
                add({acrossIn(range, ranges_[range].begin - padding_ / 2), {}, true, wantsNew},
                    ranges_[range].first, ranges_.size() <= mostDrawnRanges ? namePitch : 2 * namePitch);
            }
        }
    }
    const KeyRank count = !style().shows(Layer::KeyNames) ? 0
                          : namesAll                      ? keys().size()
                                                          : std::min<KeyRank>(keys().size(), 120);
    for (KeyRank sample = 0; sample < count; ++sample) {
        const auto rank =
            static_cast<KeyRank>(std::uint64_t{sample} * (keys().size() - 1) / std::max(count - 1, 1U));
        add({acrossOf(rank)}, keys().name(rank), namesAll ? namePitch : 2 * namePitch);
    }
}

std::vector<RangeDiagram::Segment> RangeDiagram::segmentsOf(const State& state) const {
    const KeyRuns& holders = *state.ledger.holders;
    std::vector<Segment> segments;
    std::size_t run = 0;
    for (std::size_t range = 0; range < ranges_.size(); ++range) {
        const KeyRank end = endOf(range);
        double left = acrossIn(range, ranges_[range].begin - padding_ / 2);
        const double right = acrossIn(range, end + padding_ / 2);
        if (ranges_[range].begin == end) {
            segments.push_back({left, right,
                                state.placement->routeOf(ranges_[range].first, 0, std::nullopt).nodes, end,
                                end});
        }
        for (KeyRank begin = ranges_[range].begin; begin < end;
             begin = segments.back().end, left = segments.back().right) {
            while (holders.end(run) <= begin) {
                ++run;
            }
            const KeyRank last = std::min(end, holders.end(run));
            // A cache has whatever it is asked for.
            const NodeList nodes =
                state.cluster->traits().hasTraffic == state.cluster->traits().hasDatabaseTraffic
                    ? holders.nodes(run)
                    : state.placed->nodesOfKey(begin);
            segments.push_back({left,
                                last == end ? right : acrossIn(range, last),
                                {nodes.begin(), nodes.end()},
                                begin,
                                last});
            // After a repair, the copies that can be read come first.
            if (nodes.size() > state.copies()) {
                std::ranges::stable_sort(segments.back().holders, {},
                                         [&](NodeId node) { return !state.cluster->isUp(node); });
            }
        }
    }
    return segments;
}

void RangeDiagram::paintSegment(QPainter& painter, const Segment& segment, Look look,
                                const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const Cluster& cluster = *stateIn(look).cluster;
    const bool marksMoves = look != Look::Before && scene().movesKeys() && style().shows(Layer::Marks);
    const bool hasMoved =
        marksMoves && firstAmong(scene().transition.movedKeys, segment.begin, segment.end) != nullptr;
    const double width = segment.right - segment.left;
    for (std::size_t copy = 0; copy < bandCount_; ++copy) {
        const NodeId node = copy < segment.holders.size() ? segment.holders[copy] : noNode;
        const double height = band_.height() / static_cast<double>(bandCount_);
        const bool matters = hasMoved || !cluster.isUp(node) || (style().coloured && style().hasColour(node));
        const double inset = width > 6 ? 1 : matters ? std::min(0.0, width - 2.5) / 2 : -0.3;
        const QRectF box(segment.left + inset, band_.top() + height * static_cast<double>(copy),
                         width - 2 * inset, height - 2);
        markLayer(painter, copy == 0 ? Layer::Arcs : Layer::Copies);
        if (style().showsOwners() && !cluster.isUp(node) && cluster.memberCount() > 0) {
            drawHole(painter, box, theme.danger, theme);
            continue;
        }
        const QColor color = style().colorOf(style().showsOwners() ? node : noNode, frame);
        const QColor fill =
            mix(theme.background, color,
                frame.emphasis(node) * (marksMoves && !hasMoved && !style().coloured ? 0.45 : 1) *
                    (style().hasColour(node) ? 1 : 0.6));
        painter.fillRect(box, fill);
        if (style().showsOwners() && node < cluster.idCount()) {
            writeFirstThatFits(painter, box, {nodeName(cluster, node), scene().marks.value(node)},
                               textColorOn(fill));
        }
    }
}

void RangeDiagram::paintLink(QPainter& painter, const Segment& segment, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    const NodeId owner = firstOf(segment.holders);
    if (const std::size_t seat = seatOf(owner); seat < cast().size() && ranges_.size() <= mostDrawnRanges &&
                                                style().showsOwners() &&
                                                style().enters(painter, Layer::Databases)) {
        const QPointF foot(columnOf(seat).center().x(), board().bottom() + 8);
        painter.setPen(Qt::NoPen);
        painter.setBrush(faded(theme.nodeColor(owner), 0.2 * frame.emphasis(owner)));
        painter.drawConvexPolygon(QPolygonF({{segment.left + 1, band_.bottom()},
                                             {segment.right - 1, band_.bottom()},
                                             foot + QPointF(10, 0),
                                             foot - QPointF(10, 0)}));
    }
}

void RangeDiagram::paintNames(QPainter& painter, Look look, const Frame& frame) const {
    const Theme& theme = *frame.theme;
    for (const Name& name : names_) {
        if (name.isNew && look == Look::Before) {
            continue;
        }
        markLayer(painter, name.beginsRange ? Layer::Arcs : Layer::KeyNames);
        const QColor color = name.isNew                                           ? theme.accent
                             : name.beginsRange || keys().size() <= mostNamedKeys ? theme.text
                                                                                  : theme.mutedText;
        if (name.beginsRange || keys().size() > mostKeysWithDots) {
            painter.setPen(QPen(color,
                                name.isNew         ? 4
                                : name.beginsRange ? 2
                                                   : 1,
                                Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(QPointF(name.across, band_.top() - 17),
                             QPointF(name.across, name.beginsRange && ranges_.size() <= mostDrawnRanges
                                                      ? band_.bottom()
                                                      : band_.top()));
        }
        const PainterScope scope(painter);
        painter.translate(name.across, band_.top() - 22);
        painter.rotate(-60);
        drawLabel(painter, {}, name.text, nameFont(name.beginsRange), color, Qt::AlignLeft);
    }
}

void RangeDiagram::paintField(QPainter& painter, Look look, const Frame& frame) const {
    const State& state = stateIn(look);
    if (style().enters(painter, Layer::Scale)) {
        paintTitle(painter,
                   Text::tr("The keys in dictionary order, cut into %1")
                       .arg(partsText(state.cluster->settings(), state.placement->entryCount())),
                   *frame.theme);
    }

    for (const Segment& segment : segmentsOf(state)) {
        paintSegment(painter, segment, look, frame);
        paintLink(painter, segment, frame);
    }
    paintNames(painter, look, frame);
    for (KeyRank rank = 0;
         keys().size() <= mostKeysWithDots && rank < keys().size() && style().enters(painter, Layer::Keys);
         ++rank) {
        const bool hasMoved =
            look != Look::Before && scene().movesKeys() && scene().transition.moveOf(rank) != nullptr;
        drawKey(
            painter, pointOfKey(rank).value(), std::min(5.0, 0.3 * band_.width() / keys().size()),
            style().colorOf(style().showsOwners() ? firstOf(state.placed->nodesOfKey(rank)) : noNode, frame),
            keyStyle(state.figures, rank, hasMoved, false), *frame.theme);
    }
}

void RangeDiagram::paintMarks(QPainter& painter, const Frame& frame) const {
    const QRectF room = board().adjusted(0, 0, 0, 40);
    QRectF queryTag;
    if (const std::optional<Scan>& scan = scene().annotation.scan;
        scan && style().enters(painter, Layer::Lookups)) {
        const double slack = keys().size() <= mostKeysWithDots ? 8 : 1;
        const QRectF box(QPointF(acrossOf(scan->from) - slack, band_.top() - 19),
                         QPointF(acrossOf(scan->to) + slack, band_.bottom() + 4));
        painter.setPen(QPen(frame.theme->text, 3));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(box, 4, 4);
        const QString text = Text::tr("the query");
        queryTag = nameTagBeside(box, text, room);
        drawNameTag(painter, queryTag, text, *frame.theme);
    }
    if (lookup() != nullptr && style().enters(painter, Layer::Lookups)) {
        const QPointF point(acrossOf(lookup()->name), band_.top() - 10);
        const QString name = shortened(lookup()->name);
        QRectF tag = nameTagBeside(rectAround({point.x(), band_.bottom() + 4}, {}), name, room);
        if (tag.intersects(queryTag)) {
            tag.moveLeft(queryTag.center().x() < room.center().x() ? queryTag.right() + 3
                                                                   : queryTag.left() - tag.width() - 3);
        }
        painter.setPen(QPen(frame.theme->text, 1.5));
        const QPointF foot(point.x(), band_.bottom());
        painter.drawPolyline(QPolygonF({point, foot, nearestIn(tag, foot)}));
        drawDiamond(painter, point, 8, frame.theme->text, frame.theme->background);
        drawNameTag(painter, tag, name, *frame.theme);
    }
}

std::optional<Hit> RangeDiagram::hitAt(QPointF point) const {
    if (!band_.adjusted(0, -20, 0, 0).contains(point)) {
        return std::nullopt;
    }
    const auto ranks = std::views::iota(KeyRank{0}, keys().size());
    const double halfKey = (acrossIn(0, 1) - acrossIn(0, 0)) / 2;
    const auto rank =
        static_cast<KeyRank>(std::ranges::partition_point(
                                 ranks, [&](KeyRank one) { return acrossOf(one) + halfKey < point.x(); }) -
                             ranks.begin());
    if (point.y() < band_.top() && rank < keys().size()) {
        return Hit{.explanation = explainKey(scene().transition, rank), .key = rank};
    }
    std::size_t range = 0;
    while (range + 1 < ranges_.size() && acrossIn(range, endOf(range) + padding_ / 2) < point.x()) {
        ++range;
    }
    return Hit{.explanation = explainRange(scene().after(), range),
               .node = firstOf(ranges_[range].nodes),
               .place = ranges_[range].begin == endOf(range)
                            ? ranges_[range].first
                            : keys().name(std::clamp(rank, ranges_[range].begin, endOf(range) - 1))};
}

std::vector<LegendEntry> RangeDiagram::legend() const {
    std::vector<LegendEntry> entries;
    if (std::ranges::any_of(names_, &Name::isNew)) {
        entries.push_back({.symbol = Symbol::Tick, .text = Text::tr("a new split"), .tint = &Theme::accent});
    } else if (ranges_.size() > 1) {
        entries.push_back(
            {.symbol = Symbol::Tick, .text = Text::tr("where a range begins"), .tint = &Theme::text});
    }
    if (scene().cluster().failedCount() > 0) {
        entries.push_back({Symbol::Hole, Text::tr("data on a failed [database]")});
    }
    if (bandCount_ > 1) {
        entries.push_back({Symbol::Band, Text::tr("one band for each copy")});
    }
    return entries;
}

} // namespace ringlab
