#include "core/placement/partition_homes.h"

#include <algorithm>

namespace ringlab {
namespace {

/// Deficits are fractions; this keeps rounding in them from moving a partition.
constexpr double slack = 1e-7;

/// Hands partitions to a node, or from it, until it is balanced: until no node is a whole partition from its
/// part.
template <typename AnyQuotas, typename Hand>
void balance(NodeId node, const AnyQuotas& quotas, const Hand& hand) {
    const auto isOff = [](double own, double other) {
        return own >= 1 - slack || (own > slack && -other >= 1 - slack);
    };
    while (isOff(quotas.deficit(node), quotas.deficit(quotas.richest()))) {
        hand(quotas.richest(), node);
    }
    while (isOff(-quotas.deficit(node), -quotas.deficit(quotas.neediest()))) {
        hand(node, quotas.neediest());
    }
}

/// Quotas among nodes of one weight. Their order does not change when a node joins, so that costs only what
/// it takes over.
struct EqualQuotas {
    /// By node id.
    std::vector<std::vector<std::size_t>> held;
    std::set<std::pair<std::size_t, NodeId>> byCount;
    double part = 0;

    double deficit(NodeId node) const { return part - static_cast<double>(held[node].size()); }
    NodeId neediest() const { return byCount.begin()->second; }
    NodeId richest() const { return byCount.rbegin()->second; }
};

} // namespace

Quotas::Quotas(const Cluster& cluster, const std::vector<NodeId>& nodes, const std::vector<NodeId>& owners)
    : deficits_(cluster.idCount()) {
    const double totalWeight = cluster.weightOf(nodes);
    std::vector<std::size_t> counts(cluster.idCount());
    for (const NodeId owner : owners) {
        if (owner != noNode) {
            ++counts[owner];
        }
    }
    for (const NodeId node : nodes) {
        deficits_[node] = static_cast<double>(owners.size()) * cluster.weight(node) / totalWeight -
                          static_cast<double>(counts[node]);
        byNeed_.emplace(-deficits_[node], node);
    }
}

void Quotas::give(NodeId node, int count) {
    auto entry = byNeed_.extract({-deficits_[node], node});
    deficits_[node] -= count;
    entry.value().first = -deficits_[node];
    byNeed_.insert(std::move(entry));
}

std::vector<NodeId> firstHomes(const Cluster& cluster) {
    std::vector<NodeId> homes =
        rebalancedHomes(std::vector<NodeId>(cluster.settings().partitions, noNode), cluster, cluster);
    std::ranges::sort(homes);
    return homes;
}

std::vector<NodeId> rebalancedHomes(std::vector<NodeId> homes, const Cluster& before, const Cluster& after) {
    std::ranges::replace_if(homes, [&](NodeId node) { return !after.isMember(node); }, noNode);
    if (after.memberCount() == 0) {
        return homes;
    }
    Quotas quotas(after, after.members(), homes);
    std::vector<std::vector<std::size_t>> held(after.idCount());
    for (std::size_t partition = 0; partition < homes.size(); ++partition) {
        if (homes[partition] == noNode) {
            homes[partition] = quotas.neediest();
            quotas.give(homes[partition]);
        }
        held[homes[partition]].push_back(partition);
    }
    const auto hand = [&](NodeId from, NodeId to) {
        homes[held[from].back()] = to;
        held[to].push_back(held[from].back());
        held[from].pop_back();
        quotas.give(from, -1);
        quotas.give(to);
    };
    for (const NodeId node : after.members()) {
        if (before.isMember(node) && before.weight(node) == after.weight(node)) {
            continue;
        }
        balance(node, quotas, hand);
    }
    return homes;
}

std::vector<NodeId> homesAfterJoins(std::vector<NodeId> homes, const Cluster& before, const Cluster& after) {
    EqualQuotas quotas{std::vector<std::vector<std::size_t>>(after.idCount())};
    std::vector<std::vector<std::size_t>>& held = quotas.held;
    for (std::size_t partition = 0; partition < homes.size(); ++partition) {
        held[homes[partition]].push_back(partition);
    }
    for (const NodeId node : before.members()) {
        quotas.byCount.emplace(held[node].size(), node);
    }
    double totalWeight = before.totalWeight();
    for (NodeId node = before.idCount(); node < after.idCount(); ++node) {
        totalWeight += after.weight(node);
        quotas.part = static_cast<double>(homes.size()) * after.weight(node) / totalWeight;
        quotas.byCount.emplace(0, node);
        balance(node, quotas, [&](NodeId from, NodeId to) {
            for (const NodeId end : {from, to}) {
                quotas.byCount.erase({held[end].size(), end});
            }
            const std::size_t partition = held[from].back();
            homes[partition] = to;
            held[from].pop_back();
            // A node gives up its highest partition first, but a newcomer the one that it got last.
            held[to].insert(to == node ? held[to].end() : std::ranges::upper_bound(held[to], partition),
                            partition);
            for (const NodeId end : {from, to}) {
                quotas.byCount.emplace(held[end].size(), end);
            }
        });
        std::ranges::sort(held[node]);
    }
    return homes;
}

} // namespace ringlab
