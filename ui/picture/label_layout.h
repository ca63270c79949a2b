#pragma once

#include <QRectF>

#include <optional>
#include <vector>

namespace ringlab {

/// Hands out room for labels so that none overlaps another or leaves the picture.
class LabelRoom {
public:
    explicit LabelRoom(const QRectF& bounds) : bounds_(bounds) {}

    /// Keeps labels off something that is drawn anyway.
    void block(const QRectF& box) { obstacles_.push_back(box); }
    /// Keeps labels off a ring, in place of any earlier one.
    void avoidBand(QPointF centre, double innerRadius, double outerRadius) {
        band_ = {centre, innerRadius, outerRadius};
    }
    /// Takes the first of the boxes that is free.
    std::optional<QRectF> take(const std::vector<QRectF>& candidates);

    const QRectF& bounds() const { return bounds_; }
    const std::vector<QRectF>& labels() const { return labels_; }

private:
    struct Band {
        QPointF centre;
        double innerRadius = 0;
        double outerRadius = 0;
    };

    bool isOnBand(const QRectF& box) const;

    QRectF bounds_;
    Band band_;
    std::vector<QRectF> obstacles_;
    std::vector<QRectF> labels_;
};

/// Something that wants its middle at one place on a line and takes up some of it.
struct Spot {
    double wanted = 0;
    double extent = 0;
};

/// The places nearest to the wanted ones at which no two spots overlap. The spots must be in order.
std::vector<double> spreadAlongLine(const std::vector<Spot>& spots);

/// The same on a circle, in radians. The spots together must take up less than the circle.
std::vector<double> spreadRoundCircle(const std::vector<Spot>& spots);

} // namespace ringlab
