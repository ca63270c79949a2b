#pragma once

#include "core/placement/placement.h"

namespace ringlab {

/// Consistent hashing: a key belongs to the first live token at or after it, in the ring's direction,
/// and its further copies to the next distinct nodes.
class RingPlacement final : public Placement {
public:
    RingPlacement(const std::shared_ptr<const Cluster>& cluster, const TokenRing* earlier);

    NodeId owner(Position position) const override;
    Route route(Position position) const override;
    KeyRuns place(const HashedKeys& keys) const override;
    const TokenRing* tokens() const override { return &tokens_; }
    std::span<const Arc> arcs() const override { return arcs_; }

private:
    std::size_t firstTokenMet(Position position) const;
    std::size_t nextToken(std::size_t token) const;
    void cutArcs();

    std::shared_ptr<const Cluster> cluster_;
    TokenRing tokens_;
    bool clockwise_;
    std::vector<Arc> arcs_;
};

} // namespace ringlab
