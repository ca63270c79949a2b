#include "core/timeline/holders.h"

#include <utility>

namespace ringlab {

KeyRuns settledHolders(const KeyRuns& placed, const Cluster& cluster) {
    if (cluster.system() == nullptr && cluster.liveCount() > 0) {
        return placed;
    }
    KeyRuns holders;
    std::vector<NodeId> nodes;
    std::vector<KeyRank> listedUntil(cluster.idCount());
    for (std::size_t run = 0; run < placed.runCount(); ++run) {
        nodes.clear();
        for (const NodeId node : placed.nodes(run)) {
            if (std::exchange(listedUntil[node], placed.end(run)) != placed.end(run)) {
                nodes.push_back(node);
            }
        }
        holders.extend(placed.end(run), nodes.empty() ? NodeList(&awaitingHome, 1) : nodes);
    }
    return holders;
}

Handover handOver(const KeyRuns& holders, const KeyRuns& placed, const Cluster& before,
                  const Cluster& after) {
    const auto canSend = [&](NodeId node) {
        return after.isLive(node) || node == awaitingHome || (before.isLive(node) && !after.isMember(node));
    };
    Handover handover;
    handover.holders.reserve(placed.runCount(), placed.runCount() == 0 ? 0 : placed.nodes(0).size());
    std::vector<NodeId> next;
    // The end of the last stretch that each node held: a membership test that stays quick with many copies.
    std::vector<KeyRank> heldUntil(after.idCount());
    std::vector<KeyRank> wantedUntil(after.idCount());
    forEachOverlap(holders, placed, [&](KeyRank begin, KeyRank end, NodeList held, NodeList wanted) {
        next.clear();
        for (const NodeId node : held) {
            if (after.isFailed(node)) {
                next.push_back(node);
            } else if (after.isLive(node)) {
                heldUntil[node] = end;
            }
        }
        const auto source = std::ranges::find_if(held, canSend);
        const std::size_t onFailedNodes = next.size();
        if (source == held.end()) {
            handover.holders.extend(end, next);
            return;
        }
        for (const NodeId node : wanted) {
            if (!after.isLive(node) || std::exchange(wantedUntil[node], end) == end) {
                continue;
            }
            next.push_back(node);
            if (heldUntil[node] != end) {
                handover.copiesSent.add(
                    {*source == awaitingHome ? noNode : *source, node, end - begin, end - begin});
            }
        }
        if (next.size() == onFailedNodes) {
            // With nowhere to go, the data stays where it is.
            next.push_back(after.isLive(*source) ? *source : awaitingHome);
        }
        handover.holders.extend(end, next);
    });
    return handover;
}

KeyHealth healthOf(NodeList placed, NodeList holders, const Cluster& cluster) {
    if (holders.empty()) {
        return KeyHealth::Lost;
    }
    const auto isLive = [&](NodeId node) { return cluster.isLive(node); };
    if (const auto server = std::ranges::find_if(placed, isLive);
        server != placed.end() && contains(holders, *server)) {
        return KeyHealth::Served;
    }
    return std::ranges::any_of(holders, isLive) ? KeyHealth::Misrouted : KeyHealth::Unavailable;
}

} // namespace ringlab
