#include "core/placement/partition_homes.h"

#include <algorithm>

namespace ringlab {
namespace {

/// Deficits are fractions; this keeps rounding in them from moving a partition.
constexpr double slack = 1e-7;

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
        // Balanced means that no node is a whole partition from its part.
        const auto isOff = [&](double own, double other) {
            return own >= 1 - slack || (own > slack && -other >= 1 - slack);
        };
        while (isOff(quotas.deficit(node), quotas.deficit(quotas.richest()))) {
            hand(quotas.richest(), node);
        }
        while (isOff(-quotas.deficit(node), -quotas.deficit(quotas.neediest()))) {
            hand(node, quotas.neediest());
        }
    }
    return homes;
}

} // namespace ringlab
