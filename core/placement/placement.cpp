#include "core/placement/placement.h"

#include "core/placement/modulo_placement.h"
#include "core/placement/ring_placement.h"

namespace ringlab {

std::shared_ptr<const Placement>
makePlacement(Strategy strategy, const std::shared_ptr<const Cluster>& cluster, const Placement* earlier) {
    switch (strategy) {
    case Strategy::Modulo:
        return std::make_shared<ModuloPlacement>(*cluster);
    case Strategy::Ring:
        break;
    }
    return std::make_shared<RingPlacement>(cluster, earlier != nullptr ? earlier->tokens() : nullptr);
}

} // namespace ringlab
