#pragma once

#include "ui/picture/diagram.h"
#include "ui/picture/ring/ring_geometry.h"

namespace ringlab {

/// Virtual nodes as markers on the ring. Those that would hide each other step off it, on stems.
class TokenMarkers {
public:
    TokenMarkers(const Scene& scene, const RingGeometry& ring, DiagramStyle style);

    /// False when there are too many tokens in view to mark each one.
    bool areShown() const { return radius_ > 0; }

    void placeLabels(LabelRoom& room);
    void paint(QPainter& painter, const Frame& frame) const;
    std::optional<Hit> hitAt(QPointF point) const;
    std::vector<LegendEntry> legend() const;

private:
    struct Marker {
        Token token;
        /// Where the token is, and where its marker is drawn.
        double trueAngle = 0;
        double angle = 0;
        double distance = 0;
    };

    struct Label {
        std::size_t marker = 0;
        QString text;
        QRectF box;
        QPointF anchor;
    };

    std::vector<Marker> layOut(const State& state) const;
    std::vector<std::size_t> markersToLabel() const;
    static const Marker* twinOf(const Token& token, const std::vector<Marker>& markers);
    void paintMarker(QPainter& painter, const Marker& marker, double size, const Cluster& cluster,
                     const Frame& frame) const;

    const Scene& scene_;
    const RingGeometry& ring_;
    DiagramStyle style_;
    double radius_ = 0;
    std::vector<Marker> before_;
    std::vector<Marker> after_;
    std::vector<Label> labels_;
};

} // namespace ringlab
