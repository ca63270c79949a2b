#include "core/rules/system.h"

#include "core/placement/tokens.h"

#include <array>

namespace ringlab {

WideNumber System::valueOf(const Cluster& cluster, const Token& token) const {
    return valueAt(cluster.settings(), token.position);
}

void System::appendPositions(const Cluster& cluster, NodeId node, std::vector<Position>& positions) const {
    for (std::uint32_t index = 0; index < cluster.tokenCount(node); ++index) {
        positions.push_back(positionOf(cluster.settings(), valueOf(cluster, {0, node, index})));
    }
}

const System* systemOf(Strategy strategy) {
    // In the order of the enum.
    constexpr std::array systems{cassandra, dynamo,    riak,          redis,     ketama,
                                 nginx,     haproxy,   elasticsearch, couchbase, glusterfs,
                                 hashring,  uhashring, goConsistent};
    return isSystem(strategy) ? &systems[static_cast<std::size_t>(strategy) -
                                         static_cast<std::size_t>(Strategy::Cassandra)]()
                              : nullptr;
}

} // namespace ringlab
