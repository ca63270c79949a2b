#pragma once

#include "ui/picture/ring/arc_band.h"
#include "ui/picture/ring/key_band.h"

namespace ringlab {

/// One key's lookup on the ring: its position, its probes if it has any, and the walk to each of its tokens.
class LookupWalk {
public:
    LookupWalk(const Scene& scene, Lookup lookup, const RingGeometry& ring, const ArcBand& arcs,
               const KeyBand& keys);

    std::optional<KeyId> key() const { return key_; }
    /// What arrows point to.
    std::vector<Token> targets() const;

    void placeLabel(LabelRoom& room);
    /// Probes lie under the markers; the rest lies over them.
    void paintProbes(QPainter& painter, const Theme& theme) const;
    void paintWay(QPainter& painter, const Theme& theme) const;
    void paintKey(QPainter& painter, const Theme& theme) const;
    std::optional<Hit> hitAt(QPointF point) const;
    std::vector<LegendEntry> legend() const;

private:
    enum class Role { Owner, Copy, LosingProbe };

    struct Leg {
        Position from = 0;
        Token to;
        double radius = 0;
        Role role = Role::Owner;
    };

    std::optional<QPointF> pointOf(Position position, double radius) const;
    void forEachPiece(const Leg& leg, const std::function<void(double, double)>& visit) const;
    void paintLeg(QPainter& painter, const Leg& leg, const Theme& theme) const;

    const Scene& scene_;
    Lookup lookup_;
    const RingGeometry& ring_;
    const ArcBand& arcs_;
    const KeyBand& keys_;
    std::optional<KeyId> key_;
    std::optional<QPointF> point_;
    std::vector<Leg> legs_;
    std::optional<QRectF> label_;
};

} // namespace ringlab
