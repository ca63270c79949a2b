#pragma once

#include "ui/picture/ring/key_band.h"
#include "ui/picture/ring/lookup_walk.h"
#include "ui/picture/ring/magnifier.h"
#include "ui/picture/ring/ring_seating.h"
#include "ui/picture/ring/token_markers.h"

namespace ringlab {

/// The ring from the outside in: labels, markers, a band for each copy, the scale, keys, and the middle.
class RingDiagram final : public Diagram {
public:
    /// The middle can be left empty, for another diagram to draw in.
    enum class Middle { Own, Empty };

    RingDiagram(const DiagramInput& input, Zoom zoom, Middle middle = Middle::Own);

    /// Arrows across the middle keep within this.
    double freeRadius() const;

    Seating seating() const override { return seating_; }
    void blockRoom(LabelRoom& room) override;
    void placeLabels(LabelRoom& room) override;
    void paintField(QPainter& painter, Look look, const Frame& frame) const override;
    void paintBehind(QPainter& painter, const Frame& frame) const override;
    void paintMarks(QPainter& painter, const Frame& frame) const override;
    std::optional<Hit> hitAt(QPointF point) const override;
    std::vector<LegendEntry> legend() const override;
    std::optional<QPointF> pointOfKey(KeyRank rank) const override;
    QPainterPath outlineOfArc(double begin, double end) const override;
    const RingGeometry* ring() const override { return &ring_; }

private:
    /// A request's way round a token that has just failed.
    struct Bypass {
        RingWalk way;
        Position failed = 0;
    };

    RingGeometry geometryFor(Zoom zoom);
    /// Gives the radius that they leave free.
    double addWalks(double radius);
    void addBypasses(const RingWalk& model);
    QStringList middleNote() const;

    DiagramInput input_;
    const Scene& scene_;
    Middle middle_;
    /// Every key, if they are few enough to have a place on the band and an arrow each.
    std::vector<Lookup> fewKeys_;
    Standing standing_ = Standing::InTheMiddle;
    RingGeometry ring_;
    ArcBand arcs_;
    std::optional<TokenMarkers> markers_;
    std::optional<KeyBand> keys_;
    std::vector<LookupWalk> walks_;
    std::vector<Bypass> bypasses_;
    std::optional<Magnifier> magnifier_;
    Seating seating_;
    double freeRadius_ = 0;
    std::vector<std::tuple<QString, QFont, QRectF>> note_;
};

} // namespace ringlab
