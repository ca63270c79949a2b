#pragma once

#include "core/placement/placement.h"

namespace ringlab {

std::shared_ptr<const Placement> makePlacement(Strategy strategy, const PlacementInput& input);

// One for each strategy but the ring.
std::shared_ptr<const Placement> makeModulo(const PlacementInput& input);
std::shared_ptr<const Placement> makeJump(const PlacementInput& input);
std::shared_ptr<const Placement> makePartitions(const PlacementInput& input);
std::shared_ptr<const Placement> makeRendezvous(const PlacementInput& input);
std::shared_ptr<const Placement> makeMaglev(const PlacementInput& input);
std::shared_ptr<const Placement> makeMultiProbe(const PlacementInput& input);
std::shared_ptr<const Placement> makeBoundedLoad(const PlacementInput& input);

} // namespace ringlab
