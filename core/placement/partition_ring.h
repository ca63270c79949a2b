#pragma once

#include "core/placement/system_ring.h"

#include <optional>
#include <vector>

namespace ringlab {

/// A ring of equal partitions, each with one token.
class PartitionRing : public SystemRing {
public:
    /// Owners are by partition. A partition's token is at its start, and serves the keys just before it.
    PartitionRing(const PlacementInput& input, const std::vector<NodeId>& owners, bool keepsFailed);

    std::optional<std::size_t> partitionOf(Position position) const override;

    /// The owners after a step, if the ring before it can be built on. As few partitions move as balance
    /// needs, and a node's partitions are kept apart where they can be, because neighbours hold each other's
    /// copies.
    static std::optional<std::vector<NodeId>> inheritedOwners(const PlacementInput& input);
    /// Dealt in turn, by weight.
    static std::vector<NodeId> dealtOwners(const Cluster& cluster);
};

} // namespace ringlab
