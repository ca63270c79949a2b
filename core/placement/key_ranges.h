#pragma once

#include "core/placement/placement.h"

namespace ringlab {

/// Range sharding: the keys in order, cut into ranges that each have a home node.
std::shared_ptr<const Placement> makeKeyRanges(const PlacementInput& input);

/// Which of some ranges holds a name.
std::size_t rangeOf(std::span<const KeyRange> ranges, std::string_view name);

} // namespace ringlab
