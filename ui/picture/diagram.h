#pragma once

#include "ui/picture/diagram_style.h"
#include "ui/picture/frame.h"
#include "ui/picture/label_layout.h"
#include "ui/picture/legend.h"

#include <QPainterPath>
#include <QPointF>

#include <functional>
#include <optional>

class QPainter;

namespace ringlab {

class RingGeometry;

/// The three still states between which arcs and keys fade during a step.
enum class Look { Before, Spotlit, After };

/// What lies under the pointer.
struct Hit {
    QStringList explanation;
    NodeId node = noNode;
    /// The database itself, not something that belongs to it.
    bool isDatabase = false;
    std::optional<Token> token;
    std::optional<KeyRank> key;
    /// The token to which the arc under the pointer leads.
    std::optional<Token> arc;
    /// Where keys are kept in order: the key at this place on their line.
    std::optional<std::string> place;
};

/// Where a diagram wants the physical databases to stand, and how the data between them is shown.
struct Seating {
    enum class Flows { None, Arrows, Totals };

    struct Seat {
        NodeId node = noNode;
        /// Its middle before and after the step.
        QPointF before;
        QPointF after;
        /// Where it stands at its only token: that token, and where its arrows end.
        std::optional<Token> token;
        std::optional<QPointF> port;
    };

    QSizeF size;
    std::vector<Seat> seats;
    /// Arrows fall back on totals where they cannot all be labelled.
    Flows flows = Flows::None;
    /// The control point of an arrow. Without this, arrows are straight.
    std::function<QPointF(QPointF, QPointF)> bend;
    /// A database's labels go on the side away from this point.
    std::optional<QPointF> middle;
    /// The room for two columns, before and after, in place of arrows.
    std::optional<QRectF> columns;
};

/// What a diagram is laid out from.
struct DiagramInput {
    const Scene& scene;
    QRectF area;
    /// The databases to show, in joining order.
    std::vector<NodeId> cast;
    /// The found keys.
    std::vector<Lookup> lookups;
    /// The databases that the user has picked out.
    std::vector<NodeId> selected;
    /// One of several small pictures, with no room for labels round it.
    bool isCompact = false;
    DiagramStyle style;
};

/// A strategy's own part of the picture: a ring, buckets, a table or scores. Databases and arrows are common
/// to all.
class Diagram {
public:
    virtual ~Diagram() = default;

    virtual Seating seating() const = 0;
    /// Called before the databases take their room, and then after.
    virtual void blockRoom(LabelRoom& /*room*/) {}
    virtual void placeLabels(LabelRoom& /*room*/) {}

    /// Arcs and keys: the costly part, which does not depend on the frame's time.
    virtual void paintField(QPainter& painter, Look look, const Frame& frame) const = 0;
    /// What moves: behind the databases, and in front of them.
    virtual void paintBehind(QPainter& /*painter*/, const Frame& /*frame*/) const {}
    virtual void paintMarks(QPainter& painter, const Frame& frame) const = 0;

    virtual std::optional<Hit> hitAt(QPointF point) const = 0;
    virtual std::vector<LegendEntry> legend() const = 0;
    /// Where a key's dot is on a ring, if it has one.
    virtual std::optional<QPointF> pointOfKey(KeyRank /*rank*/) const { return std::nullopt; }
    /// Round the bands between two turns, clockwise. Empty without a ring, or out of view.
    virtual QPainterPath outlineOfArc(double /*begin*/, double /*end*/) const { return {}; }
    /// Null for a diagram that is not a ring.
    virtual const RingGeometry* ring() const { return nullptr; }
};

} // namespace ringlab
