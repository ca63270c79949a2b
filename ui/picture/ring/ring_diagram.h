#pragma once

#include "ui/picture/diagram.h"
#include "ui/picture/ring/arc_band.h"
#include "ui/picture/ring/key_band.h"
#include "ui/picture/ring/token_markers.h"

namespace ringlab {

/// The ring from the outside in: labels, markers, arcs, the scale, keys, and room for the databases.
class RingDiagram final : public Diagram {
public:
    RingDiagram(const Scene& scene, const QRectF& area, const std::vector<NodeId>& cast, Zoom zoom,
                std::optional<Lookup> lookup);

    Seating seating() const override;
    void placeLabels(LabelRoom& room) override;
    void paintField(QPainter& painter, Look look, const Frame& frame) const override;
    void paintMarks(QPainter& painter, const Frame& frame) const override;
    std::optional<Hit> hitAt(QPointF point) const override;
    std::vector<LegendEntry> legend() const override;
    const RingGeometry* ring() const override { return &ring_; }

private:
    std::optional<QPointF> lookupPoint() const;
    /// Calls visit(token walked to, first turn, last turn) for each stretch of the lookup's walk.
    void forEachLeg(const std::function<void(const Token&, double, double)>& visit) const;
    void paintWalk(QPainter& painter, const Lookup& lookup, const Theme& theme) const;

    const Scene& scene_;
    std::vector<NodeId> cast_;
    RingGeometry ring_;
    TokenMarkers markers_;
    ArcBand arcs_;
    KeyBand keys_;
    std::optional<Lookup> lookup_;
    std::optional<KeyId> lookupKey_;
    std::optional<QRectF> lookupLabel_;
};

} // namespace ringlab
