#include "core/timeline/holders.h"

namespace ringlab {

KeyRuns settledHolders(const KeyRuns& placed) {
    if (placed.runCount() == 0 || !placed.nodes(0).empty()) {
        return placed;
    }
    KeyRuns waiting;
    waiting.extend(placed.keyCount(), NodeList(&awaitingHome, 1));
    return waiting;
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
        for (const NodeId node : source == held.end() ? NodeList() : wanted) {
            next.push_back(node);
            if (heldUntil[node] != end) {
                handover.copiesSent.add(
                    {*source == awaitingHome ? noNode : *source, node, end - begin, end - begin});
            }
        }
        if (source != held.end() && wanted.empty()) {
            next.push_back(awaitingHome);
        }
        handover.holders.extend(end, next);
    });
    return handover;
}

KeyHealth healthOf(NodeId owner, NodeList holders, const Cluster& cluster) {
    if (holders.empty()) {
        return KeyHealth::Lost;
    }
    if (contains(holders, owner)) {
        return KeyHealth::Served;
    }
    const bool hasLiveHolder =
        std::ranges::any_of(holders, [&](NodeId node) { return cluster.isLive(node); });
    return hasLiveHolder ? KeyHealth::Misrouted : KeyHealth::Unavailable;
}

} // namespace ringlab
