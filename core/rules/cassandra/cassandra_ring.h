#pragma once

#include "core/placement/system_ring.h"

namespace ringlab {

/// With no datacenters, copies follow SimpleStrategy, and otherwise NetworkTopologyStrategy.
std::shared_ptr<const Placement> makeCassandraRing(const PlacementInput& input, std::vector<Token> sorted,
                                                   const CopiesByDatacenter& datacenters);

} // namespace ringlab
