#pragma once

#include "core/timeline/replay.h"

#include <QStringList>

#include <vector>

namespace ringlab {

/// The loads over a run of consecutive steps.
struct LoadHistory {
    std::vector<StepLoads> steps;
    /// By node id, for every node that has joined by the last of the steps.
    QStringList names;
    QStringList marks;
};

/// The history of a whole scenario or, if it is long, of the steps round one.
LoadHistory loadHistoryAround(Replay& replay, std::size_t step, const Cancellation& cancellation);

} // namespace ringlab
