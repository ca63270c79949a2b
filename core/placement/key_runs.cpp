#include "core/placement/key_runs.h"

namespace ringlab {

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

KeyRuns KeyRuns::reversed() const {
    KeyRuns result;
    result.bounds_.reserve(bounds_.size());
    result.nodes_.reserve(nodes_.size());
    for (std::size_t run = runCount(); run-- > 0;) {
        result.extend(keyCount() - begin(run), nodes(run));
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
