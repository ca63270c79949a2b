#include "ui/picture/chord/chord_diagram.h"

#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/picture/chord/finger_table.h"
#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"

#include <QPainter>

#include <ranges>

namespace ringlab {
namespace {

QFont labelFont() {
    return pictureFont(14, QFont::DemiBold);
}

} // namespace

QPointF ChordDiagram::Chord::pointAt(double part) const {
    return between(between(from, bend, part), between(bend, to, part), part);
}

bool ChordDiagram::Chord::crosses(const QRectF& box) const {
    constexpr int samples = 50;
    return std::ranges::any_of(std::views::iota(0, samples + 1),
                               [&](int sample) { return box.contains(pointAt(1.0 * sample / samples)); });
}

DiagramInput ChordDiagram::besideTables(DiagramInput input) {
    if (input.isCompact || !style_.shows(Layer::Lookups) ||
        (story_.origin == noNode && story_.changes.empty())) {
        return input;
    }
    QRectF& area = input.area;
    const double width = std::clamp(0.33 * area.width(), 180.0, 270.0);
    const double height = std::min(fingerTablesHeight(story_), 0.4 * area.height());
    const double ringBeside = std::min(area.width() - width, area.height());
    const double ringAbove = std::min(area.width(), area.height() - height);
    // On a phone, the tables would leave too small a ring to follow a hop on.
    constexpr double smallestRing = 300;
    if (std::max(ringBeside, ringAbove) < std::min(smallestRing, area.height())) {
        return input;
    }
    if (ringBeside >= ringAbove) {
        tables_ = {area.right() - width - 8, area.top() + 4, width, area.height() - 8};
        area.setRight(tables_.left() - 4);
    } else {
        tables_ = rectAround({area.center().x(), area.bottom() - height / 2 - 4},
                             {std::min(280.0, area.width() - 16), height});
        area.setBottom(tables_.top());
    }
    return input;
}

ChordDiagram::ChordDiagram(const DiagramInput& input, Zoom zoom)
    : story_(input), style_(input.style), ring_(besideTables(input), zoom, RingDiagram::Middle::Empty) {
    if (!style_.shows(Layer::Lookups)) {
        return;
    }
    const std::vector<Finger> table = story_.origin == noNode || !story_.changes.empty()
                                          ? std::vector<Finger>()
                                          : story_.fingers.tableOf(story_.origin);
    for (std::size_t first = 0, last = 0; first < table.size(); first = ++last) {
        while (last + 1 < table.size() && table[last + 1].node == table[first].node) {
            ++last;
        }
        // Where no databases stand on the ring, nothing else says whom an arrow leads to.
        const QString text = seating().seats.empty() ? nodeName(story_.scene.cluster(), table[first].node)
                                                     : rowsLabel(first, last);
        addChord({.node = story_.origin, .text = story_.hops.empty() ? text : QString()}, table[first].node);
    }
    constexpr std::size_t mostChanges = 60;
    for (const FingerChange& change :
         std::span(story_.changes).first(std::min(story_.changes.size(), mostChanges))) {
        addChord({.kind = Chord::Kind::Changed,
                  .node = change.node,
                  .text = seating().seats.empty() ? nodeName(story_.scene.cluster(), change.node)
                                                  : rowsLabel(change.firstRow, change.lastRow)},
                 change.now);
    }
    for (std::size_t hop = 0; hop < story_.hops.size(); ++hop) {
        addChord({.kind = Chord::Kind::Hop,
                  .node = story_.hops[hop].from,
                  .number = hop,
                  .text = Text::tr("hop %1").arg(hop + 1)},
                 story_.hops[hop].to);
    }
}

void ChordDiagram::addChord(Chord chord, NodeId to) {
    const RingGeometry& circle = *ring();
    const double radius = ring_.freeRadius() - 4;
    const auto placeOf = [&](NodeId node) {
        return circle.placeOf(
            story_.scene.cluster().settings().space.turnOf(story_.fingers.positionOf(node)));
    };
    const std::optional<double> first = placeOf(chord.node);
    const std::optional<double> last = placeOf(to);
    if (!first || !last) {
        return;
    }
    chord.from = circle.pointAt(*first, radius);
    chord.to = circle.pointAt(*last, radius);
    // The table tells of what is too short to draw.
    if (distance(chord.from, chord.to) < 12) {
        return;
    }
    // Near neighbours bow inward, or their arrow would be too short to see.
    chord.bend = between((chord.from + chord.to) / 2, circle.centre(),
                         std::min(0.45, 0.14 + 0.4 * distance(chord.from, chord.to) / radius));
    chords_.push_back(chord);
}

void ChordDiagram::blockRoom(LabelRoom& room) {
    room.block(tables_);
    ring_.blockRoom(room);
}

void ChordDiagram::placeLabels(LabelRoom& room) {
    for (Chord& chord : chords_) {
        const QSizeF size(textWidth(chord.text, labelFont()) + 8, 18);
        std::vector<QRectF> boxes;
        for (const double part : chord.text.isEmpty()
                                     ? std::vector<double>()
                                     : std::vector{0.5, 0.62, 0.38, 0.74, 0.26, 0.84, 0.16}) {
            // On a short chord, a label would hide the arrow.
            const QPointF point = chord.pointAt(part);
            const double aside =
                distance(chord.from, chord.to) < 1.6 * size.width() ? 0.55 * size.width() : 0;
            boxes.push_back(rectAround(
                between(point, ring()->centre(), aside / std::max(1.0, ring()->radiusAt(point))), size));
        }
        // A label on another arrow would be read as that one's.
        std::erase_if(boxes, [&](const QRectF& box) {
            return std::ranges::any_of(chords_, [&](const Chord& other) {
                return &other != &chord && other.kind == chord.kind && other.crosses(box);
            });
        });
        chord.label = room.take(boxes);
    }
    ring_.placeLabels(room);
}

void ChordDiagram::paintChord(QPainter& painter, const Chord& chord, const Frame& frame) const {
    const bool isHop = chord.kind == Chord::Kind::Hop;
    const double part = isHop
                            ? easedBetween(story_.hopsMade(frame) - static_cast<double>(chord.number), 0, 0.7)
                        : chord.kind == Chord::Kind::Changed ? Beats(frame.time).flight
                                                             : 1;
    if (part <= 0.02) {
        return;
    }
    const bool isBehindHops = !isHop && !story_.hops.empty() && frame.lookupTime > 0;
    const QColor color =
        isHop ? frame.theme->text : faded(frame.theme->nodeColor(chord.node), isBehindHops ? 0.35 : 1);
    const double head = std::min(isHop ? 15.0 : 12.0, 4 + distance(chord.from, chord.to) / 2);
    const QPointF tip = chord.pointAt(part);
    const QPointF bend = between(chord.from, chord.bend, part);
    QPainterPath way(chord.from);
    way.quadTo(bend, between(tip, bend, std::min(1.0, 0.7 * head / std::max(1.0, distance(tip, bend)))));
    // A solid arrow in a database's colour would be data that it sent.
    painter.strokePath(way,
                       QPen(color, isHop ? 3.6 : 2.4, isHop ? Qt::SolidLine : Qt::DashLine, Qt::FlatCap));
    drawArrowhead(painter, tip, bend, head, color);
}

void ChordDiagram::paintBehind(QPainter& painter, const Frame& frame) const {
    ring_.paintBehind(painter, frame);
    markLayer(painter, Layer::Lookups);
    for (const Chord& chord : chords_) {
        paintChord(painter, chord, frame);
    }
    for (const Chord& chord : chords_) {
        const bool isThere = chord.kind == Chord::Kind::Hop
                                 ? story_.hopsMade(frame) > static_cast<double>(chord.number) + 0.5
                                 : chord.kind == Chord::Kind::Finger || Beats(frame.time).flight > 0.7;
        if (chord.label && isThere) {
            painter.fillRect(*chord.label, faded(frame.theme->background, 0.88));
            drawLabel(painter, *chord.label, chord.text, labelFont(), frame.theme->text);
        }
    }
}

void ChordDiagram::paintMarks(QPainter& painter, const Frame& frame) const {
    ring_.paintMarks(painter, frame);
    if (!tables_.isEmpty() && style_.enters(painter, Layer::Lookups)) {
        paintFingerTables(painter, tables_, story_, frame);
    }
}

std::optional<Hit> ChordDiagram::hitAt(QPointF point) const {
    if (!tables_.contains(point)) {
        return ring_.hitAt(point);
    }
    return Hit{
        .explanation = {
            Text::tr("Finger table"),
            Text::tr(
                "Each row starts twice as far ahead as the last. Its finger is the first live [database] from there."),
            Text::tr("Select another [database] to see its fingers.")}};
}

std::vector<LegendEntry> ChordDiagram::legend() const {
    std::vector<LegendEntry> entries = ring_.legend();
    if (!chords_.empty()) {
        entries.insert(
            entries.begin(),
            {story_.hops.empty() ? Symbol::DashedArrow : Symbol::Arrow,
             !story_.changes.empty() ? Text::tr("a finger that changed")
             : !story_.hops.empty()
                 ? Text::tr("a hop of the lookup")
                 : Text::tr("a finger of %1").arg(nodeName(story_.scene.cluster(), story_.origin))});
    }
    return entries;
}

} // namespace ringlab
