#pragma once

#include "core/timeline/flows.h"

namespace ringlab {

/// Stands among a key's holders while its data has no live node to go to. The next live node gets it.
inline constexpr NodeId awaitingHome = noNode - 1;

/// Who holds the data when it is exactly where it is placed.
KeyRuns settledHolders(const KeyRuns& placed, const Cluster& cluster);

struct Handover {
    KeyRuns holders;
    /// Each copy comes from the first live holder.
    FlowSums copiesSent;
};

/// Copies each key that has a live holder to where it is now placed, and drops its other live copies.
/// Failed nodes keep theirs; a node that leaves while live hands over first.
Handover handOver(const KeyRuns& holders, const KeyRuns& placed, const Cluster& before, const Cluster& after);

enum class KeyHealth { Served, Misrouted, Unavailable, Lost };

/// Requests go to the first live node of those on which the key is placed.
KeyHealth healthOf(NodeList placed, NodeList holders, const Cluster& cluster);

} // namespace ringlab
