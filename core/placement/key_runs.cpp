#include "core/placement/key_runs.h"

namespace ringlab {

KeyRuns::KeyRuns(std::span<const KeyRank> ends, std::size_t nodesPerRun) {
    bounds_.resize(ends.size() + 1);
    std::size_t runs = 0;
    KeyRank reached = 0;
    // Which ends have keys is a matter of chance, so this takes no branch.
    for (const KeyRank end : ends) {
        bounds_[runs + 1] = {end, static_cast<std::uint32_t>((runs + 1) * nodesPerRun)};
        runs += static_cast<std::size_t>(std::exchange(reached, end) != end);
    }
    bounds_.resize(runs + 1);
    if (runs < ends.size() / 2) {
        bounds_.shrink_to_fit();
    }
    nodes_.resize(runs * nodesPerRun);
}

void KeyRuns::reserve(std::size_t runs, std::size_t nodesPerRun) {
    bounds_.reserve(runs + 1);
    nodes_.reserve(runs * nodesPerRun);
}

std::size_t KeyRuns::runOf(KeyRank rank) const {
    const auto next = std::ranges::upper_bound(bounds_, rank, {}, &Bound::key);
    return static_cast<std::size_t>(next - bounds_.begin()) - 1;
}

KeyRank KeyRuns::countOwned(NodeId node, KeyRank first, KeyRank last) const {
    KeyRank count = 0;
    for (std::size_t run = runOf(first); run < runCount() && begin(run) < last; ++run) {
        count += firstOf(nodes(run)) == node ? std::min(last, end(run)) - std::max(first, begin(run)) : 0;
    }
    return count;
}

std::vector<std::uint32_t> KeyRuns::runOfEachKey() const {
    std::vector<std::uint32_t> runs(keyCount());
    for (std::uint32_t run = 0; run < runCount(); ++run) {
        std::fill(runs.begin() + begin(run), runs.begin() + end(run), run);
    }
    return runs;
}

void KeyRuns::copyFrom(const KeyRuns& other, KeyRank end) {
    if (end == keyCount()) {
        return;
    }
    const std::size_t first = other.runOf(keyCount());
    const std::size_t last = other.runOf(end - 1);
    const std::uint32_t shift = static_cast<std::uint32_t>(nodes_.size()) - other.bounds_[first].node;
    nodes_.insert(nodes_.end(), other.nodes_.begin() + other.bounds_[first].node,
                  other.nodes_.begin() + other.bounds_[last + 1].node);
    for (std::size_t run = first; run <= last; ++run) {
        bounds_.emplace_back(other.end(run), other.bounds_[run + 1].node + shift);
    }
    bounds_.back().key = end;
}

KeyRuns KeyRuns::differenceFrom(const KeyRuns& base) const {
    KeyRuns difference;
    forEachOverlap(*this, base, [&](KeyRank /*begin*/, KeyRank end, NodeList own, NodeList based) {
        difference.extend(end, areEqual(own, based) ? NodeList(&noNode, 1) : own);
    });
    return difference;
}

KeyRuns KeyRuns::patched(const KeyRuns& difference) const {
    KeyRuns result;
    for (std::size_t run = 0; run < difference.runCount(); ++run) {
        if (areEqual(difference.nodes(run), NodeList(&noNode, 1))) {
            result.copyFrom(*this, difference.end(run));
        } else {
            result.extend(difference.end(run), difference.nodes(run));
        }
    }
    return result;
}

KeyRuns KeyRuns::reordered(const HashedKeys& from, const HashedKeys& to) const {
    const std::vector<KeyRank> oldRanks = from.ranks();
    const std::vector<std::uint32_t> runs = runOfEachKey();
    KeyRuns result;
    for (KeyRank rank = 0; rank < keyCount(); ++rank) {
        result.extend(rank + 1, nodes(runs[oldRanks[to.id(rank)]]));
    }
    return result;
}

} // namespace ringlab
