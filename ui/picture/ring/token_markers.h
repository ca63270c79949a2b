#pragma once

#include "ui/picture/diagram.h"
#include "ui/picture/ring/arc_band.h"
#include "ui/picture/ring/ring_geometry.h"

namespace ringlab {

/// Virtual nodes as markers, each exactly where its token is. Among very many, only the step's own are
/// marked.
class TokenMarkers {
public:
    TokenMarkers(const Scene& scene, const RingGeometry& ring, const ArcBand& arcs, DiagramStyle style);

    /// False when there are too many tokens in view to mark each one.
    bool areShown() const { return !marksOnlySubjects_; }
    void blockRoom(LabelRoom& room) const;

    void placeLabels(LabelRoom& room);
    void paint(QPainter& painter, const Frame& frame) const;
    std::optional<Hit> hitAt(QPointF point) const;
    std::vector<LegendEntry> legend() const;

private:
    struct Marker {
        Token token;
        double angle = 0;
        /// From the middle. One that would hide its neighbour steps off the band.
        double distance = 0;
        double radius = 0;
        bool isInClump = false;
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
    /// The line across the bands at a marker's true position.
    void paintStem(QPainter& painter, const Marker& marker, const Frame& frame) const;
    void paintMarker(QPainter& painter, const Marker& marker, double size, const Cluster& cluster,
                     const Frame& frame) const;

    const Scene& scene_;
    const RingGeometry& ring_;
    const ArcBand& arcs_;
    DiagramStyle style_;
    double radius_ = 0;
    bool marksOnlySubjects_ = false;
    std::vector<Marker> before_;
    std::vector<Marker> after_;
    std::vector<Label> labels_;
};

} // namespace ringlab
