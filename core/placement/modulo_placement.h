#pragma once

#include "core/placement/placement.h"

namespace ringlab {

/// Modulo N: the live nodes are numbered in joining order, and a key goes to number (position mod N).
class ModuloPlacement final : public Placement {
public:
    explicit ModuloPlacement(const Cluster& cluster);

    NodeId owner(Position position) const override { return firstOf(nodesAt(position)); }
    Route route(Position position) const override;
    KeyRuns place(const HashedKeys& keys) const override;
    NodeList buckets() const override { return NodeList(twiceRound_).first(liveCount_); }

private:
    NodeList nodesAt(Position position) const;

    std::size_t liveCount_;
    std::size_t copies_;
    /// The live nodes listed twice, so that copies which wrap round are still one span.
    std::vector<NodeId> twiceRound_;
};

} // namespace ringlab
