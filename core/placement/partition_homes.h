#pragma once

#include "core/model/cluster.h"

#include <set>
#include <vector>

namespace ringlab {

/// How far each of some nodes is from its part of the partitions, by weight.
class Quotas {
public:
    /// Counts the partitions that each node has in owners, where noNode stands for none.
    Quotas(const Cluster& cluster, const std::vector<NodeId>& nodes, const std::vector<NodeId>& owners);

    /// Negative for a node that has too many.
    double deficit(NodeId node) const { return deficits_[node]; }
    /// Ties go to the node that joined first.
    NodeId neediest() const { return byNeed_.begin()->second; }
    /// The neediest that suits, among those with room for another; failing that, the neediest of all.
    template <typename Suits>
    NodeId neediestThat(Suits suits) const {
        for (auto entry = byNeed_.begin(); entry != byNeed_.end() && entry->first < 0; ++entry) {
            if (suits(entry->second)) {
                return entry->second;
            }
        }
        return neediest();
    }
    NodeId richest() const { return byNeed_.rbegin()->second; }
    void give(NodeId node, int count = 1);

private:
    std::vector<double> deficits_;
    std::set<std::pair<double, NodeId>> byNeed_;
};

/// A block of neighbouring partitions for each member, failed or not, in proportion to its weight.
std::vector<NodeId> firstHomes(const Cluster& cluster);

/// The homes after a step. Only partitions of nodes that left, and to or from nodes that joined or changed
/// weight, get another home, and no more of them than balance needs.
std::vector<NodeId> rebalancedHomes(std::vector<NodeId> homes, const Cluster& before, const Cluster& after);

/// The same as that gives for one join after another, where all nodes have the same weight.
std::vector<NodeId> homesAfterJoins(std::vector<NodeId> homes, const Cluster& before, const Cluster& after);

} // namespace ringlab
