#include "core/ledger/figures.h"

#include "core/base/threads.h"

#include <array>

namespace ringlab {
namespace {

void countLoads(const KeyRuns& placed, const KeyRuns& holders, std::vector<NodeLoad>& loads) {
    // Apart from the loads, so that these fit the processor's nearest cache.
    std::vector<std::uint32_t> owned(loads.size());
    std::vector<std::uint32_t> held(loads.size());
    for (std::size_t run = 0; run < placed.runCount(); ++run) {
        if (const NodeList nodes = placed.nodes(run); !nodes.empty()) {
            owned[nodes.front()] += placed.end(run) - placed.begin(run);
        }
    }
    for (std::size_t run = 0; run < holders.runCount(); ++run) {
        const std::uint32_t count = holders.end(run) - holders.begin(run);
        for (const NodeId node : holders.nodes(run)) {
            if (node != awaitingHome) {
                held[node] += count;
            }
        }
    }
    for (std::size_t node = 0; node < loads.size(); ++node) {
        loads[node].keys = owned[node];
        loads[node].copies = held[node];
    }
}

void countHarm(const Cluster& cluster, const Placement& placement, const KeyRuns& placed,
               const Ledger& ledger, Figures& figures) {
    const std::size_t wantedCopies =
        std::min<std::size_t>(cluster.settings().replicas, cluster.memberCount());
    const std::span<const std::uint32_t> copiesByOwner = placement.copiesByOwner();
    const bool refills = cluster.traits().hasTraffic && !cluster.traits().hasDatabaseTraffic;
    Service service(cluster, placement);
    std::array<std::uint32_t, static_cast<std::size_t>(KeyHealth::Lost) + 1> byHealth{};
    // A textbook rule places keys only on live nodes, so nothing ails those that are held just there.
    const bool trustsPlacement = !cluster.rule().isRealSystem() && !cluster.traits().hasQuorums &&
                                 wantedCopies > 0 && wantedCopies <= cluster.liveCount() &&
                                 ledger.waiting.empty();
    if (trustsPlacement && ledger.holders.get() == &placed) {
        return;
    }
    forEachStretch(placed, ledger, [&](const Stretch& keys) {
        if (trustsPlacement && areEqual(keys.held, keys.placed)) {
            return;
        }
        const std::uint32_t count = keys.end - keys.begin;
        const NodeId owner = firstOf(keys.placed);
        const KeyHealth health = service.healthOf(keys);
        const bool isHarmed = health > KeyHealth::Moving && !refills;
        if (isHarmed && (owner != noNode || cluster.liveCount() > 0)) {
            figures.harmed.push_back({keys.begin, keys.end, health});
        }
        if (isHarmed && owner != noNode && !std::ranges::contains(keys.held, owner)) {
            figures.loads[owner].keysWithoutData += count;
        }
        const auto liveCopies = static_cast<std::size_t>(std::ranges::count_if(
            keys.held, [&](NodeId node) { return node != awaitingHome && !cluster.isFailed(node); }));
        byHealth[static_cast<std::size_t>(health)] += count;
        figures.notServed += service.serves(keys, health) ? 0 : count;
        const std::size_t wanted =
            copiesByOwner.empty() || owner == noNode ? wantedCopies : copiesByOwner[owner];
        figures.underReplicated += liveCopies > 0 && liveCopies < wanted ? count : 0;
    });

    figures.misrouted = byHealth[static_cast<std::size_t>(KeyHealth::Misrouted)];
    figures.unavailable = byHealth[static_cast<std::size_t>(KeyHealth::Unavailable)];
    figures.lost = byHealth.back();
}

void compareWithFairShares(const Cluster& cluster, const Placement& placement, std::uint32_t keyCount,
                           Figures& figures) {
    std::vector<NodeId> sharers = cluster.liveNodes();
    std::erase_if(sharers, [&](NodeId node) {
        return placement.masterOf(node) != noNode || cluster.weight(node) == 0;
    });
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
                     const Ledger& ledger) {
    Figures figures{.loads = std::vector<NodeLoad>(cluster.idCount())};
    std::optional<std::vector<double>> shares;
    sideBySide([&] { countLoads(placed, *ledger.holders, figures.loads); },
               [&] {
                   countHarm(cluster, placement, placed, ledger, figures);
                   shares = placement.shares();
               },
               placed.runCount());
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

void weighKeys(const HashedKeys& keys, const KeyRuns& placed, const Ledger& ledger, Figures& figures) {
    if (!keys.set().hasSizes() && !keys.set().hasRates()) {
        return;
    }
    forEachStretch(placed, ledger, [&](const Stretch& stretch) {
        for (const NodeId node : stretch.held) {
            if (node != awaitingHome) {
                figures.loads[node].bytes += keys.bytesIn(stretch.begin, stretch.end);
            }
        }
        if (!stretch.placed.empty()) {
            figures.loads[stretch.placed.front()].requestShare += keys.requestsIn(stretch.begin, stretch.end);
        }
    });
}

std::vector<double> effectiveShares(const Cluster& cluster, const Placement& placement,
                                    const Figures& figures) {
    if (figures.loads.empty() || !figures.loads.front().share) {
        return {};
    }
    std::vector<double> shares(cluster.idCount());
    if (cluster.settings().replicas == 1 && placement.copiesByOwner().empty()) {
        std::ranges::transform(figures.loads, shares.begin(),
                               [](const NodeLoad& load) { return *load.share; });
        return shares;
    }
    std::vector<std::size_t> countedIn(cluster.idCount());
    std::size_t range = 0;
    placement.forEachRange([&](double share, NodeList nodes) {
        ++range;
        for (const NodeId node : nodes) {
            shares[node] =
                std::min(1.0, shares[node] + (std::exchange(countedIn[node], range) == range ? 0 : share));
        }
    });
    return shares;
}

} // namespace ringlab
