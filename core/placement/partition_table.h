#pragma once

#include "core/placement/placement.h"

namespace ringlab {

/// What becomes of a failed node's partition if no live node has a copy.
enum class WithoutCopy { LentAnyway, Unserved };

/// Equal ranges of positions, each with a home node.
std::shared_ptr<const Placement> makePartitionTable(const PlacementInput& input, WithoutCopy withoutCopy);

} // namespace ringlab
