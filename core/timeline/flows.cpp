#include "core/timeline/flows.h"

#include <tuple>

namespace ringlab {

void FlowSums::add(const Flow& part) {
    Flow& sum = sums_[quint64{part.from} << 32 | part.to];
    sum = {part.from, part.to, sum.keys + part.keys, sum.keysWithData + part.keysWithData};
}

std::vector<Flow> FlowSums::largestFirst() const {
    std::vector<Flow> flows(sums_.cbegin(), sums_.cend());
    std::ranges::sort(flows, [](const Flow& left, const Flow& right) {
        return std::tie(right.keys, left.from, left.to) < std::tie(left.keys, right.from, right.to);
    });
    return flows;
}

} // namespace ringlab
