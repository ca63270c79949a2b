#pragma once

#include "core/ledger/flows.h"
#include "core/placement/placement.h"

namespace ringlab {

/// Stands among a key's holders while its data has no live node to go to. The next live node gets it.
inline constexpr NodeId awaitingHome = noNode - 1;

/// Under database traffic, a step lasts so many simulated seconds .
inline constexpr int secondsPerStep = 10;

/// Neighbouring keys that each get so many new copies.
struct Shipment {
    KeyRank begin = 0;
    KeyRank end = 0;
    std::uint32_t copiesEach = 0;
};

/// The one record of who holds each key, and of what a step sent. A step without database traffic has
/// unlimited bandwidth, so it leaves nothing waiting.
struct Ledger {
    /// The very same object as the placement, wherever they agree on every key.
    std::shared_ptr<const KeyRuns> holders;
    /// The largest first. None if the state was settled without playing the step.
    std::vector<Flow> transfers;
    /// The keys that are still on their way, ascending, and everyone's holders once they are all there.
    std::vector<Shipment> waiting;
    std::shared_ptr<const KeyRuns> goal;
    /// Only under quorums that overlap: the holders that may have missed a write. Null if none may.
    std::shared_ptr<const KeyRuns> behind;
    /// Under database traffic: the ledger as the step began, and what then arrived, in order.
    std::shared_ptr<const Ledger> opening;
    std::vector<Shipment> arrivals;

    /// What has crossed the network of a copy that is not yet whole.
    std::uint64_t bytesUnderWay = 0;
    /// By node id, the sizes of the transfers. Empty if there are none.
    std::vector<std::uint64_t> bytesFrom;
    std::vector<std::uint64_t> bytesTo;

    std::uint64_t copiesSent() const;
    std::uint64_t bytesSent() const;
    std::uint64_t bytesWaiting(const HashedKeys& keys) const;
};

/// When the data is exactly where it is placed.
Ledger settledLedger(const std::shared_ptr<const KeyRuns>& placed, const Cluster& cluster);

/// The ledger at the end of a step. With a placement, each key that has a live holder is copied to where it
/// is now placed, and its other live copies are dropped; failed nodes keep theirs. With none, only the keys
/// that were on their way go on. A bandwidth, in bytes a step, sends the keys in the order of their
/// positions.
Ledger nextLedger(const Ledger& before, const std::shared_ptr<const KeyRuns>& placed, const Cluster& cluster,
                  const HashedKeys& keys, std::optional<std::uint64_t> bandwidth);

/// Neighbouring keys that are placed and held alike.
struct Stretch {
    KeyRank begin = 0;
    KeyRank end = 0;
    NodeList placed;
    NodeList held;
    NodeList behind;
    bool isMoving = false;
};

template <typename Visit>
void forEachStretch(const KeyRuns& placed, const Ledger& ledger, Visit visit) {
    auto waiting = ledger.waiting.begin();
    std::size_t behind = 0;
    forEachOverlap(placed, *ledger.holders, [&](KeyRank begin, KeyRank end, NodeList nodes, NodeList held) {
        for (Stretch stretch{begin, end, nodes, held}; stretch.begin < end;
             stretch.begin = std::exchange(stretch.end, end)) {
            if (waiting != ledger.waiting.end()) {
                stretch.isMoving = waiting->begin <= stretch.begin;
                stretch.end = std::min(end, stretch.isMoving ? waiting->end : waiting->begin);
            }
            if (ledger.behind) {
                stretch.behind = ledger.behind->nodes(behind);
                stretch.end = std::min(stretch.end, ledger.behind->end(behind));
                behind += stretch.end == ledger.behind->end(behind) ? 1 : 0;
            }
            visit(stretch);
            waiting += std::exchange(stretch.isMoving, false) && waiting->end == stretch.end ? 1 : 0;
        }
    });
}

} // namespace ringlab
