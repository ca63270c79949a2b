#include "core/rules/strategies.h"

#include "core/placement/ring_placement.h"
#include "core/rules/system.h"

namespace ringlab {

std::shared_ptr<const Placement> makePlacement(Strategy strategy, const PlacementInput& input) {
    switch (strategy) {
    case Strategy::Modulo:
        return makeModulo(input);
    case Strategy::Partitions:
        return makePartitions(input);
    case Strategy::Rendezvous:
        return makeRendezvous(input);
    case Strategy::Jump:
        return makeJump(input);
    case Strategy::Maglev:
        return makeMaglev(input);
    case Strategy::MultiProbe:
        return makeMultiProbe(input);
    case Strategy::BoundedLoad:
        return makeBoundedLoad(input);
    case Strategy::Ring:
        return std::make_shared<RingPlacement>(input);
    default:
        return systemOf(strategy)->place(input);
    }
}

} // namespace ringlab
