#pragma once

#include "core/model/settings.h"
#include "ui/picture/label_layout.h"
#include "ui/picture/ring/ring_geometry.h"
#include "ui/theme/theme.h"

#include <QPen>

#include <functional>

namespace ringlab {

/// An arrow that runs along the inside of the ring, from one position to another.
struct RingWalk {
    Position from = 0;
    Position to = 0;
    bool isClockwise = true;
    double radius = 0;
    /// It ends by turning outward, to point at this radius. Without one, it stops this far short.
    std::optional<double> pointsAt;
    double stopsShort = 0;

    /// Calls visit(first place, last place) for each piece that is in view.
    void forEachPiece(const RingGeometry& ring, Space space,
                      const std::function<void(double, double)>& visit) const;
    void block(const RingGeometry& ring, Space space, LabelRoom& room) const;
    void paint(QPainter& painter, const RingGeometry& ring, Space space, const QPen& pen,
               const Theme& theme) const;
};

} // namespace ringlab
