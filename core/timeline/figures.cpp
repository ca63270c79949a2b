#include "core/timeline/figures.h"

namespace ringlab {
namespace {

void countKeys(const Cluster& cluster, const KeyRuns& placed, const KeyRuns& holders, Figures& figures) {
    const std::size_t wantedCopies =
        std::min<std::size_t>(cluster.settings().replicas, cluster.memberCount());
    forEachOverlap(placed, holders, [&](KeyRank begin, KeyRank end, NodeList nodes, NodeList held) {
        const std::uint32_t count = end - begin;
        const NodeId owner = firstOf(nodes);
        const KeyHealth health = healthOf(owner, held, cluster);
        if (owner != noNode && health != KeyHealth::Served) {
            figures.harmed.push_back({begin, end, health});
        }
        if (owner != noNode) {
            figures.loads[owner].keys += count;
            figures.loads[owner].keysWithoutData += health == KeyHealth::Served ? 0 : count;
        }
        std::size_t liveCopies = 0;
        for (const NodeId node : held) {
            if (node != awaitingHome) {
                figures.loads[node].copies += count;
                liveCopies += cluster.isLive(node) ? 1 : 0;
            }
        }
        figures.lost += health == KeyHealth::Lost ? count : 0;
        figures.unavailable += health == KeyHealth::Unavailable ? count : 0;
        figures.misrouted += health == KeyHealth::Misrouted ? count : 0;
        figures.underReplicated += liveCopies > 0 && liveCopies < wantedCopies ? count : 0;
    });
}

void compareWithFairShares(const Cluster& cluster, std::uint32_t keyCount, Figures& figures) {
    const double liveWeight = cluster.liveWeight();
    for (const NodeId node : cluster.liveNodes()) {
        NodeLoad& load = figures.loads[node];
        load.fairKeys = keyCount * cluster.node(node).weight / liveWeight;
        figures.highestLoad =
            std::max({figures.highestLoad, 1.0 * load.keys, load.fairKeys,
                      1.0 * std::min(load.capacity, keyCount), load.share.value_or(0) * keyCount});
        if (load.keys > 0 && load.keys / load.fairKeys > figures.imbalance) {
            figures.imbalance = load.keys / load.fairKeys;
            figures.busiest = node;
        }
    }
}

} // namespace

Figures countFigures(const Cluster& cluster, const Placement& placement, const KeyRuns& placed,
                     const KeyRuns& holders) {
    Figures figures{.loads = std::vector<NodeLoad>(cluster.idCount())};
    countKeys(cluster, placed, holders, figures);
    if (const std::optional<std::vector<double>> shares = placement.shares()) {
        for (NodeId node = 0; node < cluster.idCount(); ++node) {
            figures.loads[node].share = (*shares)[node];
        }
    }
    for (NodeId node = 0; node < placement.capacities().size(); ++node) {
        figures.loads[node].capacity = placement.capacities()[node];
    }
    compareWithFairShares(cluster, placed.keyCount(), figures);
    return figures;
}

} // namespace ringlab
