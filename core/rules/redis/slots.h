#pragma once
#include "core/model/cluster.h"
#include "core/model/text_kind.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ringlab {

inline constexpr std::uint32_t redisSlotCount = 16'384;

/// For each slot, a master or noNode.
using SlotOwners = std::vector<NodeId>;

extern const TextKind clusterNodesListing;

/// Refuses slots that Redis does not have.
void checkSlots(const NodeSpec& node);
/// The part of a key that is hashed: what is in its first braces, or all of it.
std::string_view hashTagOf(std::string_view key);

/// What "redis-cli --cluster create" gives these masters, less any of weight 0.
SlotOwners createdSlots(const Cluster& cluster, std::vector<NodeId> masters);

/// What "redis-cli --cluster rebalance --cluster-use-empty-masters" does. Owners that are not among the
/// masters have weight 0.
void rebalanceSlots(SlotOwners& owners, const Cluster& cluster, const std::vector<NodeId>& masters);

} // namespace ringlab
