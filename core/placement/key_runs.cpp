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

KeyRuns::KeyRuns(UnsetVector<NodeId> nodesOfEach, KeyRank keyCount) : nodes_(std::move(nodesOfEach)) {
    const std::size_t each = nodes_.size() / std::max(keyCount, 1U);
    bounds_.resize(std::size_t{keyCount} + 1);
    NodeId* const nodes = nodes_.data();
    Bound* const bounds = bounds_.data();
    std::size_t runs = 0;
    // Each key's nodes move down to the next free place, which is kept only if they differ from those before
    // it.
    for (std::size_t key = 0; key < keyCount; ++key) {
        bool isNew = key == 0;
        for (std::size_t copy = 0; copy < each && key > 0; ++copy) {
            const NodeId node = nodes[key * each + copy];
            isNew |= node != nodes[(runs - 1) * each + copy];
            nodes[runs * each + copy] = node;
        }
        runs += isNew ? 1 : 0;
        bounds[runs] = {static_cast<KeyRank>(key + 1), static_cast<std::uint32_t>(runs * each)};
    }
    bounds_.resize(runs + 1);
    nodes_.resize(runs * each);
    if (runs < keyCount / 2) {
        bounds_.shrink_to_fit();
        nodes_.shrink_to_fit();
    }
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
    const std::span<const Bound> taken = std::span(other.bounds_).subspan(first + 1, last + 1 - first);
    bounds_.resize(bounds_.size() + taken.size());
    std::ranges::transform(taken, bounds_.end() - std::ssize(taken),
                           [shift](Bound bound) { return Bound{bound.key, bound.node + shift}; });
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
