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
    void add(const Flow& part);
    std::vector<Flow> largestFirst() const;

private:
    /// Not a hash table: modulo on a large cluster has a flow for nearly every key, and sorting those is
    /// quicker.
    std::vector<Flow> parts_;
    /// Where some pairs of nodes were last seen, which keeps the parts few when the pairs are.
    std::vector<std::uint32_t> recent_ = std::vector<std::uint32_t>(4096);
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
