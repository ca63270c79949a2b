#pragma once

#include "core/ledger/flows.h"

#include <memory>

namespace ringlab {

/// Stands among a key's holders while its data has no live node to go to. The next live node gets it.
inline constexpr NodeId awaitingHome = noNode - 1;

/// Who holds the data when it is exactly where it is placed.
std::shared_ptr<const KeyRuns> settledHolders(const std::shared_ptr<const KeyRuns>& placed,
                                              const Cluster& cluster);

struct Handover {
    /// The very same object as the placement, wherever they agree on every key.
    std::shared_ptr<const KeyRuns> holders;
    /// Each copy comes from the first live holder.
    FlowSums copiesSent;
};

/// Copies each key that has a live holder to where it is now placed, and drops its other live copies.
/// Failed nodes keep theirs; a node that leaves while live hands over first.
Handover handOver(const KeyRuns& holders, const std::shared_ptr<const KeyRuns>& placed, const Cluster& before,
                  const Cluster& after);

enum class KeyHealth { Served, Misrouted, Unavailable, Lost };

/// Requests go to the first live node of those on which the key is placed.
inline KeyHealth healthOf(NodeList placed, NodeList holders, const Cluster& cluster) {
    for (const NodeId node : placed) {
        if (cluster.isLive(node)) {
            if (contains(holders, node)) {
                return KeyHealth::Served;
            }
            break;
        }
    }
    if (placed.empty() && cluster.traits().holdsNoData && cluster.liveCount() > 0) {
        // A proxy sends it to any live server.
        return KeyHealth::Served;
    }
    const bool hasLiveHolder =
        std::ranges::any_of(holders, [&](NodeId node) { return cluster.isLive(node); });
    return holders.empty() ? KeyHealth::Lost : hasLiveHolder ? KeyHealth::Misrouted : KeyHealth::Unavailable;
}

} // namespace ringlab
