#pragma once

#include "core/hash/space.h"

#include <QPointF>
#include <QRectF>

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

class QColor;
class QPainter;
class QPainterPath;

namespace ringlab {

/// The part of the ring that is in view, in turns. A part is spread round the circle with a gap at the top.
struct Zoom {
    double start = 0;
    double span = 1;

    bool isWhole() const { return span >= 1; }
    /// Zoomed by a factor, keeping the turn at one place in the view where it is.
    Zoom by(double factor, double place, Space space) const;

    bool operator==(const Zoom&) const = default;
};

/// Maps the ring to the page. A "turn" runs from 0 to 1 round the whole ring, a "place" from 0 to 1
/// along what is in view, and an angle is in radians clockwise from the top.
class RingGeometry {
public:
    RingGeometry(QPointF centre, double radius, Zoom zoom) : centre_(centre), radius_(radius), zoom_(zoom) {}

    QPointF centre() const { return centre_; }
    double radius() const { return radius_; }
    const Zoom& zoom() const { return zoom_; }
    /// The length of the circle that is drawn.
    double length() const { return sweep() * radius_; }

    std::optional<double> placeOf(double turn) const;
    double turnAt(double place) const;
    double angleOf(double place) const;
    /// Below 0 or above 1 in the gap.
    double placeAt(QPointF point) const;
    double radiusAt(QPointF point) const;

    QPointF polar(double angle, double radius) const;
    QPointF pointAt(double place, double radius) const { return polar(angleOf(place), radius); }

    /// Calls visit(first place, last place) for each visible piece of the turns from begin to end, within 0
    /// to 1.
    template <typename Visit>
    void forEachPiece(double begin, double end, const Visit& visit) const {
        for (const double origin : {zoom_.start, zoom_.start - 1}) {
            const double first = std::max(0.0, (begin - origin) / zoom_.span);
            const double last = std::min(1.0, (end - origin) / zoom_.span);
            if (first < last) {
                visit(first, last);
            }
        }
    }

    /// Of items sorted by turn, the ranges of indices that are in view, in the order that they appear.
    template <typename Item, typename TurnOf>
    std::vector<std::pair<std::size_t, std::size_t>> inView(std::span<const Item> items,
                                                            TurnOf turnOf) const {
        const auto firstFrom = [&](double turn) {
            return static_cast<std::size_t>(std::ranges::lower_bound(items, turn, {}, turnOf) -
                                            items.begin());
        };
        const double end = zoom_.start + zoom_.span;
        if (end >= 1) {
            return {{firstFrom(zoom_.start), items.size()}, {0, firstFrom(end - 1)}};
        }
        return {{firstFrom(zoom_.start), firstFrom(end)}};
    }

    /// A box that touches a point of a circle from outside (side 1) or from inside (side -1).
    QRectF boxBeside(double angle, double radius, QSizeF size, int side) const;
    QPainterPath pathOf(double first, double last, double radius) const;
    /// A band along the circle between two places.
    void drawArc(QPainter& painter, double first, double last, double radius, double thickness,
                 const QColor& color) const;

private:
    double sweep() const;

    QPointF centre_;
    double radius_;
    Zoom zoom_;
};

} // namespace ringlab
