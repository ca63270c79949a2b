#pragma once

#include "ui/picture/diagram.h"
#include "ui/picture/ring/ring_geometry.h"

namespace ringlab {

/// Who owns each stretch of the ring: one coloured band or, with many virtual nodes, a lane for each
/// database.
class ArcBand {
public:
    /// With lane owners, each gets a lane and all other databases share a last one.
    ArcBand(const Scene& scene, const RingGeometry& ring, std::optional<std::vector<NodeId>> laneOwners,
            DiagramStyle style);

    bool hasLanes() const { return laneOwners_.has_value(); }
    double innerRadius() const { return outerRadius_ - static_cast<double>(laneCount_) * lanePitch_; }
    /// The middle of the band, or of the lane that shows a node.
    double radiusOf(NodeId node) const { return laneRadius(laneOf(node)); }

    void paint(QPainter& painter, Look look, const Frame& frame) const;
    /// For a crowd of tokens that own no arcs.
    void paintTokenTicks(QPainter& painter, const Frame& frame) const;
    /// In lanes, only the step's own databases have markers, and only while those are few.
    void paintSubjectTokens(QPainter& painter, const Frame& frame) const;
    std::optional<Hit> hitAt(QPointF point) const;
    std::vector<LegendEntry> legend() const;

private:
    /// A stretch of turns to fill with a node's colour.
    struct Stretch {
        double begin = 0;
        double end = 0;
        NodeId node = noNode;
    };

    /// Failed, and yet the owner of its ranges, as in some real systems.
    bool isDown(NodeId node) const {
        return scene_.cluster().isFailed(node) && scene_.after().figures.load(node).share > 0;
    }
    std::size_t laneOf(NodeId node) const { return node < laneByNode_.size() ? laneByNode_[node] : 0; }
    double laneRadius(std::size_t lane) const {
        return outerRadius_ - (static_cast<double>(lane) + 0.5) * lanePitch_;
    }
    double previousOwnerRadius() const { return outerRadius_ + 5.5; }

    void findSubjectTokens();
    std::vector<Stretch> ownedStretches(const State& state) const;
    std::vector<Stretch> changedStretches(NodeId ChangedArc::*owner) const;
    void fill(QPainter& painter, const std::vector<Stretch>& stretches, double opacity,
              const Frame& frame) const;
    void fillLanes(QPainter& painter, const std::vector<Stretch>& stretches, double opacity,
                   const Frame& frame) const;
    void letter(QPainter& painter, double first, double last, NodeId owner, const Theme& theme) const;
    void paintPreviousOwners(QPainter& painter, const Frame& frame) const;
    std::optional<Hit> tokenInLane(double place, std::size_t lane) const;

    const Scene& scene_;
    const RingGeometry& ring_;
    DiagramStyle style_;
    std::optional<std::vector<NodeId>> laneOwners_;
    std::vector<std::uint8_t> laneByNode_;
    std::vector<std::pair<NodeId, QPointF>> subjectTokens_;
    std::size_t laneCount_ = 1;
    double lanePitch_;
    double outerRadius_;
};

} // namespace ringlab
