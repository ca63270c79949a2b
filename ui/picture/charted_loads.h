#pragma once

#include "ui/picture/scene.h"

#include <algorithm>

namespace ringlab {

/// A unit in which a state's sizes have at most five digits.
struct SizeUnit {
    SizeUnit() = default;
    explicit SizeUnit(const State& state);

    QString name() const;

    double bytes = 1;
};

/// Where only the keys' rates are known, requests are counted out of so many.
inline constexpr double requestsCounted = 10'000;

/// The loads on both sides of a step, in what the scenario counts. Each stands in its NodeLoad's "keys",
/// together with the keys that the node is asked for and lacks.
struct ChartedLoads {
    explicit ChartedLoads(const Scene& scene);

    double highest() const { return std::max(before.highestLoad, after.highestLoad); }
    QString title() const;
    /// The largest ratio of a live database's bar to its fair share.
    std::optional<double> imbalance() const;

    Measure measure;
    SizeUnit unit;
    /// Its requests follow from the rates that the keys state, with no traffic.
    bool isFromRates = false;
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

/// The same for bytes, and for requests by their rates.
NodeLoad weighedLoad(const NodeLoad& load, Measure measure, SizeUnit unit);

inline std::uint32_t storedOf(const NodeLoad& charted) {
    return charted.keys - charted.keysWithoutData;
}

bool countsStoredIn(const State& state);

} // namespace ringlab
