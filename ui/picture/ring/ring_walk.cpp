#include "ui/picture/ring/ring_walk.h"

#include "ui/picture/drawing.h"

#include <cmath>

namespace ringlab {

void RingWalk::forEachPiece(const RingGeometry& ring, Space space,
                            const std::function<void(double, double)>& visit) const {
    const double start = space.turnOf(from);
    const double way = isClockwise ? space.turnOf(to) - start : start - space.turnOf(to);
    const double length = way - std::floor(way) - stopsShort / ring.length() * ring.zoom().span;
    const double low = isClockwise ? start : start - length + (start < length ? 1 : 0);
    ring.forEachPiece(low, std::min(1.0, low + length), visit);
    ring.forEachPiece(0, low + length - 1, visit);
}

void RingWalk::block(const RingGeometry& ring, Space space, LabelRoom& room) const {
    forEachPiece(ring, space, [&](double first, double last) {
        for (int dot = 0; dot <= (last - first) * ring.length() / 6; ++dot) {
            room.block(rectAround(ring.pointAt(first + 6 * dot / ring.length(), radius), {5, 5}));
        }
    });
}

void RingWalk::paint(QPainter& painter, const RingGeometry& ring, Space space, const QPen& pen,
                     const Theme& theme) const {
    bool hasLength = false;
    forEachPiece(ring, space, [&](double first, double last) {
        hasLength = true;
        ring.drawArc(painter, first, last, radius, pen.widthF() + 4, faded(theme.background, 0.9));
        painter.strokePath(ring.pathOf(first, last, radius), pen);
    });
    const std::optional<double> end = ring.placeOf(space.turnOf(to));
    if (end && pointsAt) {
        const QPointF corner = ring.pointAt(*end, radius);
        painter.setPen(QPen(pen.color(), pen.widthF(), Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(corner, ring.pointAt(*end, std::max(radius, *pointsAt - 8)));
        drawArrowhead(painter, ring.pointAt(*end, *pointsAt), ring.pointAt(*end, radius - 5), 10,
                      pen.color());
    } else if (end && hasLength) {
        const auto before = [&](double pixels) {
            return ring.pointAt(*end + (isClockwise ? -pixels : pixels) / ring.length(), radius);
        };
        drawArrowhead(painter, before(stopsShort - 8), before(stopsShort + 2), 11, pen.color());
    }
}

} // namespace ringlab
