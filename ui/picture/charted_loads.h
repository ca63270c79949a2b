#pragma once

#include "ui/picture/scene.h"

#include <algorithm>

namespace ringlab {

/// The loads on both sides of a step, in what the scenario counts. Each stands in its NodeLoad's "keys",
/// together with the keys that the node is asked for and lacks.
struct ChartedLoads {
    explicit ChartedLoads(const Scene& scene);

    double highest() const { return std::max(before.highestLoad, after.highestLoad); }
    QString title() const;
    /// The largest ratio of a live database's bar to its fair share.
    std::optional<double> imbalance() const;

    Measure measure;
    /// It counts the data that each node has, whoever owns it.
    bool countsStored;
    /// Whether the loads before the step are worth showing too.
    bool showsBefore;
    /// Whether exact shares tell anything that the counts do not. With many keys they are the same.
    bool showsShares;
    Figures before;
    Figures after;
};

/// The same as one node's load in ChartedLoads.
NodeLoad chartedLoad(NodeLoad load, bool countsStored);

inline std::uint32_t storedOf(const NodeLoad& charted) {
    return charted.keys - charted.keysWithoutData;
}

bool countsStoredIn(const State& state);

} // namespace ringlab
