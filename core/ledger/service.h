#pragma once

#include "core/ledger/ledger.h"

namespace ringlab {

/// A key that is moving is on its way to its owner, and its old holders serve it meanwhile.
enum class KeyHealth { Served, Moving, Misrouted, Unavailable, Lost };

struct Quorum {
    std::uint32_t read = 1;
    std::uint32_t write = 1;
};

/// The nodes that a request for a key can count on.
struct Panel {
    /// First the holders that requests are sent to, failed ones included, and then the stand-ins for those.
    std::vector<NodeId> nodes;
    std::size_t holderCount = 0;
    std::size_t holdersUp = 0;
    Quorum quorum;

    std::size_t votes() const { return holdersUp + nodes.size() - holderCount; }
};

/// What becomes of a request, given where its key is placed and who holds it. The figures and the traffic
/// both ask this, so they cannot disagree.
class Service {
public:
    Service(const Cluster& cluster, const Placement& placement);

    /// It looks only at the first live node on which the keys are placed.
    KeyHealth healthOf(const Stretch& keys) const {
        for (const NodeId node : keys.placed) {
            if (cluster_.isLive(node)) {
                return std::ranges::contains(keys.held, node) && !keys.isMoving ? KeyHealth::Served
                                                                                : harmTo(keys);
            }
        }
        return harmTo(keys);
    }
    /// The result lasts until the next call.
    const Panel& panelOf(const Stretch& keys);
    Quorum quorum() const { return quorum_; }
    bool serves(const Stretch& keys, KeyHealth health) {
        return (health == KeyHealth::Served && needsOnlyOwner_) || servesAnyway(keys);
    }

private:
    KeyHealth harmTo(const Stretch& keys) const;
    bool servesAnyway(const Stretch& keys);

    const Cluster& cluster_;
    bool isDown_;
    bool goesRoundRobin_;
    Quorum quorum_;

    bool needsOnlyOwner_;
    Panel panel_;
};

/// Strict quorums that overlap promise that no read is stale. To keep that promise, a key is not served while
/// its last write may be only on failed nodes, whatever copies have been made from the others. This gives
/// Ledger::behind after a step.
std::shared_ptr<const KeyRuns> holdersBehind(const Ledger& before, const Ledger& after, const KeyRuns& placed,
                                             const Cluster& cluster, const Placement& placement);

} // namespace ringlab
