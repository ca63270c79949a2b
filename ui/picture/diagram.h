#pragma once

#include "ui/picture/frame.h"
#include "ui/picture/label_layout.h"
#include "ui/picture/legend.h"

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
};

/// Where a diagram wants the physical databases to stand.
struct Seating {
    QSizeF size;
    /// For each database shown, its middle before and after the step.
    std::vector<QPointF> before;
    std::vector<QPointF> after;
    /// The control point of the curve from one database to another.
    std::function<QPointF(QPointF, QPointF)> bend;
};

struct DiagramStyle {
    /// For a question: no arc, key or count shows who owns what.
    bool isNeutral = false;
    bool printsPositions = false;
};

/// What a diagram is laid out from.
struct DiagramInput {
    const Scene& scene;
    QRectF area;
    /// The databases to show, in joining order.
    std::vector<NodeId> cast;
    std::optional<Lookup> lookup;
    /// One of several small pictures, with no room for labels round it.
    bool isCompact = false;
    DiagramStyle style;
};

/// A strategy's own part of the picture: a ring, buckets, a table or scores. Databases and ribbons are common
/// to all.
class Diagram {
public:
    virtual ~Diagram() = default;

    virtual Seating seating() const = 0;
    /// Called once the databases and ribbons have taken their room.
    virtual void placeLabels(LabelRoom& room) = 0;

    /// Arcs and keys: the costly part, which does not depend on the frame's time.
    virtual void paintField(QPainter& painter, Look look, const Frame& frame) const = 0;
    virtual void paintMarks(QPainter& painter, const Frame& frame) const = 0;

    virtual std::optional<Hit> hitAt(QPointF point) const = 0;
    virtual std::vector<LegendEntry> legend() const = 0;
    /// Where a key's dot is on a ring, if it has one.
    virtual std::optional<QPointF> pointOfKey(KeyRank /*rank*/) const { return std::nullopt; }
    /// Null for a diagram that is not a ring.
    virtual const RingGeometry* ring() const { return nullptr; }
};

} // namespace ringlab
