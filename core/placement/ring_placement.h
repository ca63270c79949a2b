#pragma once

#include "core/placement/copy_chooser.h"
#include "core/placement/placement.h"

namespace ringlab {

/// Consistent hashing: a key belongs to the first live token at or after it, in the ring's direction,
/// and its further copies to the next distinct nodes.
class RingPlacement : public Placement {
public:
    explicit RingPlacement(const PlacementInput& input);

    Shape shape() const override { return Shape::Ring; }
    Route route(Position position, std::optional<KeyRank> rank) const override;
    void findOwners(std::span<const Position> positions, std::span<NodeId> owners) const override;
    KeyRuns place(const HashedKeys& keys, const Cancellation& cancellation) const override;
    std::size_t entryCount() const override { return tokens_.all().size(); }
    const TokenRing* tokens() const override { return &tokens_; }
    std::span<const Arc> arcs() const override { return arcs_; }
    std::optional<std::vector<double>> shares() const override;
    void forEachRange(const RangeVisitor& visit) const override;

protected:
    /// A real system's ring, which cuts its own arcs.
    RingPlacement(std::shared_ptr<const Cluster> cluster, std::vector<Token> sorted)
        : cluster_(std::move(cluster)), tokens_(cluster_, std::move(sorted)) {}
    void setArcs(std::vector<Arc> arcs) { arcs_ = std::move(arcs); }
    /// There must be arcs.
    const Arc& arcAt(Position position) const;

    /// How many positions an arc has.
    double lengthOf(std::size_t arc) const;
    const Cluster& cluster() const { return *cluster_; }
    /// The route of a key whose walk starts at this token.
    Route routeFrom(std::size_t token) const;
    /// Offers the nodes met from this token on, and calls met() with each token that brings a new one.
    template <typename Met>
    void walk(std::size_t token, CopyChooser& chooser, Met met) const {
        for (; !chooser.isSatisfied(); token = tokens_.after(token)) {
            if (chooser.offer(tokens_.all()[token].node)) {
                met(tokens_.all()[token]);
            }
        }
    }

private:
    void cutArcs();
    /// Goes against the ring's direction, and calls visit(gap, its nodes). Gap i ends at token i, and the
    /// last
    /// one at the top.
    template <typename Visit>
    void walkBackward(Visit visit) const;

    std::shared_ptr<const Cluster> cluster_;
    TokenRing tokens_;
    std::vector<Arc> arcs_;
};

} // namespace ringlab
