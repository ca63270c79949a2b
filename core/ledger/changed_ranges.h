#pragma once

#include "core/ledger/transition.h"

#include <vector>

namespace ringlab {

/// Tokens, slots or partitions, in a real system's own numbers, whose live nodes a step changed.
struct ChangedRange {
    WideNumber first;
    WideNumber last;
    std::vector<NodeId> before;
    std::vector<NodeId> after;
};

bool hasRanges(const State& state);
/// Ascending. Empty unless the same real system, with the same hash, is on both sides of the step.
std::vector<ChangedRange> changedRanges(const Transition& transition, const Cancellation& cancellation = {});

} // namespace ringlab
