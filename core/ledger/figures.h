#pragma once
#include "core/ledger/service.h"
#include "core/placement/placement.h"

#include <optional>
#include <vector>

namespace ringlab {

struct NodeLoad {
    /// The keys that it owns.
    std::uint32_t keys = 0;
    /// Those of them whose data it does not hold.
    std::uint32_t keysWithoutData = 0;
    /// The keys whose data it holds.
    std::uint32_t copies = 0;
    /// The keys that it would own in proportion to its weight.
    double fairKeys = 0;
    /// The most keys that it may own, or 0 where there is no such bound.
    std::uint32_t capacity = 0;
    /// Its fraction of the hash space, where the strategy has ranges.
    std::optional<double> share;
    /// Only where keys state sizes or rates: what it stores, and the part of all requests that are for keys
    /// which it owns.
    std::uint64_t bytes = 0;
    double requestShare = 0;
};

/// Neighbouring keys whose owner does not hold their data, and is not getting it. Caches and sessions have
/// none, because a request brings them what they lack.
struct HarmedKeys {
    KeyRank begin = 0;
    KeyRank end = 0;
    KeyHealth health = KeyHealth::Unavailable;
};

/// What can be counted in one state.
struct Figures {
    /// By node id.
    std::vector<NodeLoad> loads;
    std::vector<HarmedKeys> harmed;
    std::uint32_t unavailable = 0;
    std::uint32_t lost = 0;
    std::uint32_t misrouted = 0;
    std::uint32_t underReplicated = 0;
    /// The keys for which a request would fail.
    std::uint32_t notServed = 0;
    /// The live node that is furthest above its fair share, and by what factor. None without keys or nodes.
    NodeId busiest = noNode;
    std::optional<double> imbalance;
    double fairKeysPerWeight = 0;
    /// The most keys that any node has, deserves by weight, or can expect by its share.
    double highestLoad = 0;

    NodeLoad load(NodeId node) const { return node < loads.size() ? loads[node] : NodeLoad{}; }
};

Figures countFigures(const Cluster& cluster, const Placement& placement, const KeyRuns& placed,
                     const Ledger& ledger);
/// Adds what follows from the sizes and rates that keys state.
void weighKeys(const HashedKeys& keys, const KeyRuns& placed, const Ledger& ledger, Figures& figures);

/// By node id, the exact fraction of the positions for which it is placed as any copy. Empty where there are
/// no shares.
std::vector<double> effectiveShares(const Cluster& cluster, const Placement& placement,
                                    const Figures& figures);

} // namespace ringlab
