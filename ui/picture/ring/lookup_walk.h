#pragma once

#include "ui/picture/ring/arc_band.h"
#include "ui/picture/ring/ring_walk.h"

namespace ringlab {

/// One key on the ring: its place and name, its probes if it has any, and its walk to each of its tokens.
class LookupWalk {
public:
    /// A key that was asked for is drawn in ink, with all its copies. One of a few has its owner's colour.
    enum class Role { Found, OneOfFew };

    /// The model gives the walk's radius and how it ends.
    LookupWalk(const Scene& scene, Lookup lookup, Role role, const RingGeometry& ring, const ArcBand& arcs,
               RingWalk model, DiagramStyle style);

    std::optional<KeyRank> rank() const { return rank_; }
    std::optional<QPointF> point() const { return pointOf(lookup_.position, ring_.radius()); }
    /// What arrows point to.
    std::vector<Token> targets() const;
    void blockRoom(LabelRoom& room) const;
    void placeLabels(LabelRoom& room);
    /// Probes lie under the markers; the rest lies over them.
    void paintProbes(QPainter& painter, const Frame& frame) const;
    void paint(QPainter& painter, const Frame& frame) const;
    std::optional<Hit> hitAt(QPointF point) const;
    std::vector<LegendEntry> legend() const;

private:
    Space space() const { return scene_.cluster().settings().space; }
    std::optional<QPointF> pointOf(Position position, double radius) const;
    void paintWay(QPainter& painter, const Frame& frame) const;
    void paintKey(QPainter& painter, const Frame& frame) const;
    void paintLabel(QPainter& painter, const Theme& theme) const;

    const Scene& scene_;
    Lookup lookup_;
    Role role_;
    const RingGeometry& ring_;
    const ArcBand& arcs_;
    DiagramStyle style_;
    std::optional<KeyRank> rank_;
    std::vector<RingWalk> legs_;
    /// Of a key that the step moves. Without it, a missing arrow would give that key away.
    std::optional<RingWalk> legBefore_;
    QString name_;
    QString position_;
    std::optional<QRectF> label_;
    /// "1st", "2nd" and so on, at the end of each leg.
    std::vector<std::pair<QString, QRectF>> stops_;
};

} // namespace ringlab
