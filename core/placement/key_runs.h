#pragma once

#include "core/base/unset_vector.h"
#include "core/model/cluster.h"
#include "core/placement/hashed_keys.h"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

namespace ringlab {

using NodeList = std::span<const NodeId>;

inline NodeId firstOf(NodeList nodes) {
    return nodes.empty() ? noNode : nodes.front();
}

inline bool areEqual(NodeList first, NodeList second) {
    // The predicate keeps these short lists from a call to memcmp.
    return std::equal(first.begin(), first.end(), second.begin(), second.end(), std::equal_to<>());
}

/// A list of nodes for every key, stored once for each run of neighbouring keys that share it.
/// A ring has at most a run a token, so work on runs does not grow with the keys.
class KeyRuns {
public:
    KeyRuns() = default;
    /// A run for each of these ascending ends that has keys. Its nodes are yet to be filled in.
    KeyRuns(std::span<const KeyRank> ends, std::size_t nodesPerRun);
    /// From so many nodes for each key in turn.
    KeyRuns(UnsetVector<NodeId> nodesOfEach, KeyRank keyCount);
    NodeId* nodesToFill() { return nodes_.data(); }

    /// Gives these nodes to the keys from the last run's end up to this end.
    void extend(KeyRank end, NodeList nodes) {
        if (runCount() > 0 && areEqual(nodes, this->nodes(runCount() - 1))) {
            bounds_.back().key = end;
        } else {
            append(end, nodes);
        }
    }
    /// The same, without looking whether the last run has these nodes already.
    void append(KeyRank end, NodeList nodes) {
        if (end != keyCount()) {
            for (const NodeId node : nodes) {
                nodes_.push_back(node);
            }
            bounds_.emplace_back(end, static_cast<std::uint32_t>(nodes_.size()));
        }
    }
    /// Takes another's nodes for the keys from the last run's end up to this end.
    void copyFrom(const KeyRuns& other, KeyRank end);
    void reserve(std::size_t runs, std::size_t nodesPerRun);

    std::size_t runCount() const { return bounds_.size() - 1; }
    KeyRank keyCount() const { return bounds_.back().key; }
    KeyRank begin(std::size_t run) const { return bounds_[run].key; }
    KeyRank end(std::size_t run) const { return bounds_[run + 1].key; }
    NodeList nodes(std::size_t run) const {
        return {nodes_.data() + bounds_[run].node, nodes_.data() + bounds_[run + 1].node};
    }
    NodeList nodesOfKey(KeyRank rank) const { return nodes(runOf(rank)); }
    /// How many keys of the ranks from first up to last have this node first in their list.
    KeyRank countOwned(NodeId node, KeyRank first, KeyRank last) const;
    /// For each key's rank, its run: quicker than nodesOfKey() when every key is wanted.
    std::vector<std::uint32_t> runOfEachKey() const;

    /// The same nodes for the same keys, after another hash or space has sorted the keys differently.
    KeyRuns reordered(const HashedKeys& from, const HashedKeys& to) const;

    /// Only where these runs differ from a base, which is small if they mostly agree; and the way back.
    KeyRuns differenceFrom(const KeyRuns& base) const;
    KeyRuns patched(const KeyRuns& difference) const;

    std::size_t bytes() const {
        return bounds_.capacity() * sizeof(Bound) + nodes_.capacity() * sizeof(NodeId);
    }

private:
    struct Bound {
        KeyRank key;
        std::uint32_t node;
    };

    std::size_t runOf(KeyRank rank) const;

    UnsetVector<Bound> bounds_ = {Bound{0, 0}};
    UnsetVector<NodeId> nodes_;
};

/// Calls visit(begin, end, first's nodes, second's nodes) for each stretch of keys on which both are
/// constant.
template <typename Visit>
void forEachOverlap(const KeyRuns& first, const KeyRuns& second, Visit visit) {
    std::size_t firstRun = 0;
    std::size_t secondRun = 0;
    for (KeyRank begin = 0; begin < first.keyCount();) {
        // Most runs end together, and a branch that says so lets the processor run ahead.
        for (; first.end(firstRun) == second.end(secondRun); ++firstRun, ++secondRun) {
            visit(std::exchange(begin, first.end(firstRun)), first.end(firstRun), first.nodes(firstRun),
                  second.nodes(secondRun));
            if (begin == first.keyCount()) {
                return;
            }
        }
        const KeyRank end = std::min(first.end(firstRun), second.end(secondRun));
        visit(begin, end, first.nodes(firstRun), second.nodes(secondRun));
        firstRun += first.end(firstRun) == end ? 1 : 0;
        secondRun += second.end(secondRun) == end ? 1 : 0;
        begin = end;
    }
}

} // namespace ringlab
