#include "core/ledger/figures.h"

#include "core/base/parallel.h"

namespace ringlab {
namespace {

void countKeys(const Cluster& cluster, std::span<const std::uint32_t> copiesByOwner, const KeyRuns& placed,
               const KeyRuns& holders, Figures& figures) {
    const std::size_t wantedCopies =
        std::min<std::size_t>(cluster.settings().replicas, cluster.memberCount());
    forEachOverlap(placed, holders, [&](KeyRank begin, KeyRank end, NodeList nodes, NodeList held) {
        const std::uint32_t count = end - begin;
        const NodeId owner = firstOf(nodes);
        const KeyHealth health = healthOf(nodes, held, cluster);
        if ((owner != noNode || cluster.liveCount() > 0) && health != KeyHealth::Served) {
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
        const std::size_t wanted =
            copiesByOwner.empty() || owner == noNode ? wantedCopies : copiesByOwner[owner];
        figures.underReplicated += liveCopies > 0 && liveCopies < wanted ? count : 0;
    });
}

void compareWithFairShares(const Cluster& cluster, const Placement& placement, std::uint32_t keyCount,
                           Figures& figures) {
    std::vector<NodeId> sharers = cluster.liveNodes();
    std::erase_if(sharers, [&](NodeId node) { return placement.masterOf(node) != noNode; });
    double sharedKeys = 0;
    double weight = 0;
    for (const NodeId node : sharers) {
        sharedKeys += figures.loads[node].keys;
        weight += cluster.weight(node);
    }
    figures.fairKeysPerWeight = sharers.empty() ? 0 : sharedKeys / weight;
    for (const NodeLoad& load : figures.loads) {
        figures.highestLoad =
            std::max({figures.highestLoad, 1.0 * load.keys, 1.0 * std::min(load.capacity, keyCount),
                      load.share.value_or(0) * keyCount});
    }
    for (const NodeId node : sharers) {
        NodeLoad& load = figures.loads[node];
        load.fairKeys = sharedKeys * cluster.weight(node) / weight;
        figures.highestLoad = std::max(figures.highestLoad, load.fairKeys);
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
    std::optional<std::vector<double>> shares;
    sideBySide([&] { countKeys(cluster, placement.copiesByOwner(), placed, holders, figures); },
               [&] { shares = placement.shares(); }, placed.runCount());
    if (shares) {
        for (NodeId node = 0; node < cluster.idCount(); ++node) {
            figures.loads[node].share = (*shares)[node];
        }
    }
    for (NodeId node = 0; node < placement.capacities().size(); ++node) {
        figures.loads[node].capacity = placement.capacities()[node];
    }
    compareWithFairShares(cluster, placement, placed.keyCount(), figures);
    return figures;
}

} // namespace ringlab
