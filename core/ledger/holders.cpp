#include "core/ledger/holders.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace ringlab {
namespace {

/// Works out the next holders of one stretch of keys after another.
class Handing {
public:
    Handing(const Cluster& before, const Cluster& after)
        : before_(before), after_(after), heldUntil_(after.idCount()), wantedUntil_(after.idCount()) {}

    NodeList nextHolders(KeyRank begin, KeyRank end, NodeList held, NodeList wanted, FlowSums& sent) {
        next_.clear();
        for (const NodeId node : held) {
            if (after_.isFailed(node)) {
                next_.push_back(node);
            } else if (after_.isLive(node)) {
                heldUntil_[node] = end;
            }
        }
        const auto source = std::ranges::find_if(held, [this](NodeId node) { return canSend(node); });
        if (source == held.end()) {
            return next_;
        }
        const std::size_t onFailedNodes = next_.size();
        for (const NodeId node : wanted) {
            if (after_.isLive(node) && std::exchange(wantedUntil_[node], end) != end) {
                next_.push_back(node);
                if (heldUntil_[node] != end) {
                    sent.add({*source == awaitingHome ? noNode : *source, node, end - begin, end - begin});
                }
            }
        }
        if (next_.size() == onFailedNodes) {
            // With nowhere to go, the data stays where it is.
            next_.push_back(after_.isLive(*source) ? *source : awaitingHome);
        }
        return next_;
    }

private:
    bool canSend(NodeId node) const {
        return after_.isLive(node) || node == awaitingHome ||
               (before_.isLive(node) && !after_.isMember(node));
    }

    const Cluster& before_;
    const Cluster& after_;
    std::vector<NodeId> next_;
    /// The end of the last stretch that listed each node: a membership test that stays quick with many
    /// copies.
    std::vector<KeyRank> heldUntil_;
    std::vector<KeyRank> wantedUntil_;
};

} // namespace

std::shared_ptr<const KeyRuns> settledHolders(const std::shared_ptr<const KeyRuns>& placed,
                                              const Cluster& cluster) {
    if (cluster.system() == nullptr && cluster.liveCount() > 0) {
        return placed;
    }
    KeyRuns holders;
    std::vector<NodeId> nodes;
    std::vector<KeyRank> listedUntil(cluster.idCount());
    for (std::size_t run = 0; run < placed->runCount(); ++run) {
        nodes.clear();
        for (const NodeId node : placed->nodes(run)) {
            if (std::exchange(listedUntil[node], placed->end(run)) != placed->end(run)) {
                nodes.push_back(node);
            }
        }
        holders.append(placed->end(run), nodes.empty() ? NodeList(&awaitingHome, 1) : nodes);
    }
    return std::make_shared<const KeyRuns>(std::move(holders));
}

Handover handOver(const KeyRuns& holders, const std::shared_ptr<const KeyRuns>& placed, const Cluster& before,
                  const Cluster& after) {
    Handover handover{placed};
    Handing handing(before, after);
    // Begun only when some keys end up elsewhere than they are placed.
    KeyRuns apart;
    forEachOverlap(holders, *placed, [&](KeyRank begin, KeyRank end, NodeList held, NodeList wanted) {
        if (areEqual(held, wanted)) {
            return;
        }
        if (const NodeList next = handing.nextHolders(begin, end, held, wanted, handover.copiesSent);
            !areEqual(next, wanted)) {
            apart.copyFrom(*placed, begin);
            apart.extend(end, next);
        }
    });
    if (apart.keyCount() > 0) {
        apart.copyFrom(*placed, placed->keyCount());
        handover.holders = std::make_shared<const KeyRuns>(std::move(apart));
    }
    return handover;
}

} // namespace ringlab
