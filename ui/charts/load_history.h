#pragma once

#include "core/ledger/replay.h"
#include "ui/picture/charted_loads.h"
#include "ui/picture/scene.h"

#include <QStringList>

#include <vector>

namespace ringlab {

/// The loads over a run of consecutive steps.
struct LoadHistory {
    std::vector<StepLoads> steps;
    /// After the last of the steps.
    std::shared_ptr<const Cluster> cluster;
    QStringList marks;
    /// As in ChartedLoads, for the step on show.
    Measure measure = Measure::Keys;
    bool countsStored = false;
    SizeUnit unit;

    double valueOf(const NodeLoad& load) const {
        return measure == Measure::Bytes || measure == Measure::Requests
                   ? weighedLoad(load, measure, unit).keys
                   : storedOf(chartedLoad(load, countsStored));
    }
};

/// The history of a whole scenario or, if it is long, of the steps round one. It goes no further than
/// lastShown.
LoadHistory loadHistoryAround(Replay& replay, const Scene& scene, std::size_t lastShown,
                              const Cancellation& cancellation);

} // namespace ringlab
