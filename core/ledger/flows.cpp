#include "core/ledger/flows.h"

#include <numeric>

namespace ringlab {
namespace {

/// A stable sort of the flows that a function goes through, by a small number.
template <typename ForEach, typename BinOf>
std::vector<Flow> countingSorted(const ForEach& forEachFlow, std::size_t binCount, const BinOf& binOf) {
    std::vector<std::size_t> next(binCount + 1);
    forEachFlow([&](const Flow& flow) { ++next[binOf(flow) + 1]; });
    std::partial_sum(next.begin(), next.end(), next.begin());
    std::vector<Flow> sorted(next.back());
    forEachFlow([&](const Flow& flow) { sorted[next[binOf(flow)]++] = flow; });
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

void FlowSums::addToList(const Flow& part) {
    std::uint32_t& recent = recent_[(part.from * std::size_t{67} + part.to) % recent_.size()];
    if (recent < parts_.size() && absorb(parts_[recent], part)) {
        return;
    }
    recent = static_cast<std::uint32_t>(parts_.size());
    parts_.push_back(part);
    constexpr std::size_t largestSide = 2048;
    if (side_ <= largestSide && parts_.size() > recent_.size() + side_ * side_ / 32) {
        table_.resize(side_ * side_);
        moveListToTable();
    }
}

void FlowSums::moveListToTable() {
    for (const Flow& part : parts_) {
        const std::size_t cell = slotOf(part.from) * side_ + slotOf(part.to);
        table_[cell] += part.keys;
        if (part.keysWithData < part.keys) {
            withoutData_.resize(table_.size());
            withoutData_[cell] += part.keys - part.keysWithData;
        }
    }
    parts_.clear();
}

std::vector<Flow> FlowSums::sumsOfList() const {
    const auto sortedBy = [this](const std::vector<Flow>& flows, NodeId Flow::* end) {
        return countingSorted([&](auto visit) { std::ranges::for_each(flows, visit); }, side_,
                              [&](const Flow& flow) { return slotOf(flow.*end); });
    };
    std::vector<Flow> flows;
    for (const Flow& part : sortedBy(sortedBy(parts_, &Flow::to), &Flow::from)) {
        if (flows.empty() || !absorb(flows.back(), part)) {
            flows.push_back(part);
        }
    }
    return flows;
}

std::vector<Flow> FlowSums::largestFirst() {
    if (!table_.empty()) {
        moveListToTable();
    }
    const std::vector<Flow> listed = sumsOfList();
    const auto forEachFlow = [&](auto visit) {
        std::ranges::for_each(listed, visit);
        const auto nodeAt = [this](std::size_t slot) {
            return slot + 1 == side_ ? noNode : static_cast<NodeId>(slot);
        };
        std::vector<Flow> row(table_.empty() ? 0 : side_);
        for (std::size_t from = 0; from < row.size(); ++from) {
            // Which cells are empty is a matter of chance, so they are left out with no branch.
            std::size_t count = 0;
            for (std::size_t to = 0; to < side_; ++to) {
                const std::size_t cell = from * side_ + to;
                const std::uint32_t keys = table_[cell];
                row[count] = {nodeAt(from), nodeAt(to), keys,
                              keys - (withoutData_.empty() ? 0 : withoutData_[cell])};
                count += keys > 0 ? 1 : 0;
            }
            std::ranges::for_each(std::span(row).first(count), visit);
        }
    };
    // Where flows are many, nearly all are small.
    constexpr std::uint32_t large = 255;
    std::vector<Flow> flows = countingSorted(forEachFlow, large + 1, [](const Flow& flow) {
        return large - std::min(flow.keys, std::uint32_t{large});
    });
    std::ranges::stable_sort(
        flows.begin(),
        std::ranges::partition_point(flows, [](const Flow& flow) { return flow.keys >= large; }),
        std::greater(), &Flow::keys);
    return flows;
}

} // namespace ringlab
