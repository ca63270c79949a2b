#include "core/ledger/flows.h"

#include <numeric>

namespace ringlab {
namespace {

/// noNode comes after every real id.
std::size_t slotOf(NodeId node, std::size_t idCount) {
    return std::min<std::size_t>(node, idCount);
}

/// A stable counting sort by one end of the flows.
std::vector<Flow> sortedBy(const std::vector<Flow>& flows, NodeId Flow::* end, std::size_t idCount) {
    std::vector<std::size_t> next(idCount + 2);
    for (const Flow& flow : flows) {
        ++next[slotOf(flow.*end, idCount) + 1];
    }
    std::partial_sum(next.begin(), next.end(), next.begin());
    std::vector<Flow> sorted(flows.size());
    for (const Flow& flow : flows) {
        sorted[next[slotOf(flow.*end, idCount)]++] = flow;
    }
    return sorted;
}

bool absorb(Flow& sum, const Flow& part) {
    if (sum.from != part.from || sum.to != part.to) {
        return false;
    }
    sum.keys += part.keys;
    sum.keysWithData += part.keysWithData;
    return true;
}

} // namespace

void FlowSums::add(const Flow& part) {
    std::uint32_t& recent = recent_[(part.from * std::size_t{67} + part.to) % recent_.size()];
    if (recent >= parts_.size() || !absorb(parts_[recent], part)) {
        recent = static_cast<std::uint32_t>(parts_.size());
        parts_.push_back(part);
    }
}

std::vector<Flow> FlowSums::largestFirst() const {
    std::size_t idCount = 0;
    for (const Flow& part : parts_) {
        // noNode wraps round to 0 here.
        idCount = std::max<std::size_t>(
            {idCount, static_cast<NodeId>(part.from + 1), static_cast<NodeId>(part.to + 1)});
    }
    std::vector<Flow> flows;
    for (const Flow& part : sortedBy(sortedBy(parts_, &Flow::to, idCount), &Flow::from, idCount)) {
        if (flows.empty() || !absorb(flows.back(), part)) {
            flows.push_back(part);
        }
    }
    std::ranges::stable_sort(flows, std::greater(), &Flow::keys);
    return flows;
}

} // namespace ringlab
