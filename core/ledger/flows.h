#pragma once

#include "core/placement/key_runs.h"

#include <vector>

namespace ringlab {

/// All the keys, or copies of them, that passed from one node to another. Either may be noNode.
struct Flow {
    NodeId from = noNode;
    NodeId to = noNode;
    std::uint32_t keys = 0;
    /// Those of them whose data the receiver holds after the step.
    std::uint32_t keysWithData = 0;
};

class FlowSums {
public:
    /// No node's id reaches this.
    explicit FlowSums(NodeId idCount) : side_(std::size_t{idCount} + 1) {}

    void add(const Flow& part) {
        if (table_.empty()) {
            addToList(part);
            return;
        }
        parts_.push_back(part);
        if (parts_.size() == 1024) {
            moveListToTable();
        }
    }
    std::vector<Flow> largestFirst();

private:
    /// noNode comes after every real id.
    std::size_t slotOf(NodeId node) const { return std::min<std::size_t>(node, side_ - 1); }
    void addToList(const Flow& part);
    /// In a loop of their own, these additions wait for memory side by side.
    void moveListToTable();
    std::vector<Flow> sumsOfList() const;

    std::size_t side_;
    std::vector<Flow> parts_;
    /// Where some pairs of nodes were last seen, which keeps the parts few when the pairs are.
    std::vector<std::uint32_t> recent_ = std::vector<std::uint32_t>(4096);
    /// A cell for every pair. It takes over from the list once many pairs have a flow, as under modulo.
    std::vector<std::uint32_t> table_;
    /// The same for the keys that arrived without their data. Empty while there are none.
    std::vector<std::uint32_t> withoutData_;
};

/// Of stretches of keys, each with a begin and an end rank and in order, the first that reaches into a range.
template <typename Range>
const Range* firstAmong(const std::vector<Range>& stretches, KeyRank begin, KeyRank end) {
    const auto found = std::ranges::upper_bound(stretches, begin, {}, &Range::end);
    return found != stretches.end() && found->begin < end ? &*found : nullptr;
}

/// How many keys of a range such stretches cover.
template <typename Range>
KeyRank countAmong(const std::vector<Range>& stretches, KeyRank begin, KeyRank end) {
    KeyRank count = 0;
    for (auto stretch = std::ranges::upper_bound(stretches, begin, {}, &Range::end);
         stretch != stretches.end() && stretch->begin < end; ++stretch) {
        count += std::min(end, stretch->end) - std::max(begin, stretch->begin);
    }
    return count;
}

} // namespace ringlab
