#pragma once

#include "core/model/cluster.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ringlab {

inline constexpr std::uint32_t redisSlotCount = 16'384;

/// For each slot, a master or noNode.
using SlotOwners = std::vector<NodeId>;

/// The part of a key that is hashed: what is in its first braces, or all of it.
std::string_view hashTagOf(std::string_view key);

/// Ranges such as "0-99 200, 300-310". Refuses anything else.
std::vector<SlotRange> parseSlots(std::string_view text);
std::string formatSlots(const std::vector<SlotRange>& slots);

/// What "redis-cli --cluster create" gives these masters.
SlotOwners createdSlots(const Cluster& cluster, const std::vector<NodeId>& masters);

/// What "redis-cli --cluster rebalance --cluster-use-empty-masters" does. Owners that are not among the
/// masters give up all their slots.
void rebalanceSlots(SlotOwners& owners, const Cluster& cluster, const std::vector<NodeId>& masters);

} // namespace ringlab
