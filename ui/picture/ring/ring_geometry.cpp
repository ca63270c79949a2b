#include "ui/picture/ring/ring_geometry.h"

#include "ui/picture/drawing.h"
#include "ui/picture/text_drawing.h"

#include <QPainterPath>
#include <QtMath>

#include <cmath>
#include <numbers>

namespace ringlab {
namespace {

constexpr double circle = 2 * std::numbers::pi;
constexpr double zoomedGap = 0.62;

double wrapped(double turn) {
    return turn - std::floor(turn);
}

} // namespace

Zoom Zoom::by(double factor, double place, Space space) const {
    const double narrowest = std::max(8 / space.size(), 1e-9);
    const double newSpan = std::max(span / factor, narrowest);
    return newSpan > 0.95 ? Zoom{} : Zoom{wrapped(start + place * (span - newSpan)), newSpan};
}

double RingGeometry::sweep() const {
    return zoom_.isWhole() ? circle : circle - zoomedGap;
}

std::optional<double> RingGeometry::placeOf(double turn) const {
    const double place = wrapped(turn - zoom_.start) / zoom_.span;
    return place <= 1 ? std::optional(place) : std::nullopt;
}

double RingGeometry::turnAt(double place) const {
    return wrapped(zoom_.start + std::clamp(place, 0.0, 1.0) * zoom_.span);
}

double RingGeometry::angleOf(double place) const {
    return (circle - sweep()) / 2 + place * sweep();
}

double RingGeometry::placeAt(QPointF point) const {
    const double angle =
        wrapped(std::atan2(point.x() - centre_.x(), centre_.y() - point.y()) / circle) * circle;
    return (angle - angleOf(0)) / sweep();
}

double RingGeometry::radiusAt(QPointF point) const {
    return distance(point, centre_);
}

QPointF RingGeometry::polar(double angle, double radius) const {
    return centre_ + QPointF(std::sin(angle), -std::cos(angle)) * radius;
}

void RingGeometry::drawArc(QPainter& painter, double first, double last, double radius, double thickness,
                           const QColor& color) const {
    const QPen pen(color, thickness, Qt::SolidLine, Qt::FlatCap);
    if ((last - first) * length() < 7) {
        // Too short to curve, and a line is drawn many times faster than a path.
        painter.setPen(pen);
        painter.drawLine(pointAt(first, radius), pointAt(last, radius));
        return;
    }
    painter.strokePath(pathOf(first, last, radius), pen);
}

QPainterPath RingGeometry::pathOf(double first, double last, double radius) const {
    const QRectF box = rectAround(centre_, {2 * radius, 2 * radius});
    const double startDegrees = 90 - qRadiansToDegrees(angleOf(first));
    QPainterPath path;
    path.arcMoveTo(box, startDegrees);
    path.arcTo(box, startDegrees, -qRadiansToDegrees((last - first) * sweep()));
    return path;
}

QRectF RingGeometry::boxBeside(double angle, double radius, QSizeF size, int side) const {
    const QPointF way(std::clamp(2.2 * std::sin(angle), -1.0, 1.0),
                      std::clamp(-2.2 * std::cos(angle), -1.0, 1.0));
    return rectAround(
        polar(angle, radius) + side * QPointF(way.x() * size.width(), way.y() * size.height()) / 2, size);
}

} // namespace ringlab
