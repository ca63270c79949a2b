#pragma once

#include "ui/picture/diagram.h"
#include "ui/picture/ring/arc_band.h"
#include "ui/picture/ring/key_band.h"
#include "ui/picture/ring/lookup_walk.h"
#include "ui/picture/ring/token_markers.h"

namespace ringlab {

/// The ring from the outside in: labels, markers, arcs, the scale, keys, and room for the databases.
class RingDiagram final : public Diagram {
public:
    RingDiagram(const DiagramInput& input, Zoom zoom);

    Seating seating() const override;
    void placeLabels(LabelRoom& room) override;
    void paintField(QPainter& painter, Look look, const Frame& frame) const override;
    void paintMarks(QPainter& painter, const Frame& frame) const override;
    std::optional<Hit> hitAt(QPointF point) const override;
    std::vector<LegendEntry> legend() const override;
    std::optional<QPointF> pointOfKey(KeyRank rank) const override { return keys_.pointOf(rank); }
    const RingGeometry* ring() const override { return &ring_; }

private:
    const Scene& scene_;
    std::vector<NodeId> cast_;
    bool isCompact_;
    RingGeometry ring_;
    TokenMarkers markers_;
    ArcBand arcs_;
    KeyBand keys_;
    std::optional<LookupWalk> walk_;
};

} // namespace ringlab
