#pragma once

#include "core/placement/key_runs.h"

#include <functional>
#include <vector>

namespace ringlab {

/// Picks a key's nodes from candidates in a strategy's order of preference: the first distinct live ones or,
/// when copies must be on different racks, the first of each rack and only then the rest.
class CopyChooser {
public:
    explicit CopyChooser(const Cluster& cluster);

    std::size_t copies() const { return copies_; }
    /// How many of them can be on racks of their own.
    std::size_t rackCount() const { return racks_; }
    /// A node without a rack, and every node when racks do not matter, is a rack to itself.
    NodeId rackOf(NodeId node) const { return rackOf_.empty() ? node : rackOf_[node]; }

    void restart();
    /// Says whether the node is new and live, and so may be chosen.
    bool offer(NodeId node);
    bool isSatisfied() const { return chosen_.size() >= racks_ && chosen_.size() + spare_.size() >= copies_; }
    /// Ends the choice.
    NodeList finish();

private:
    const Cluster* cluster_;
    std::size_t copies_;
    std::size_t racks_ = 0;
    /// By node id: the first live node of its rack. Empty when racks do not matter.
    std::vector<NodeId> rackOf_;
    /// By node id: the choice in which it, or the rack that it stands for, was last seen.
    std::vector<std::uint32_t> nodeSeen_;
    std::vector<std::uint32_t> rackSeen_;
    std::uint32_t choice_ = 1;
    std::vector<NodeId> chosen_;
    std::vector<NodeId> spare_;
};

/// The nodes for one key.
std::vector<NodeId> chooseCopies(const Cluster& cluster,
                                 const std::function<void(CopyChooser&)>& offerCandidates);

} // namespace ringlab
