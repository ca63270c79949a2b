#pragma once

#include "ui/picture/scene.h"

#include <algorithm>

namespace ringlab {

/// The loads on both sides of a step, in what the scenario's chart counts. Each stands in its NodeLoad's
/// "keys".
struct ChartedLoads {
    explicit ChartedLoads(const Scene& scene) : ChartedLoads(scene, scene.cluster().settings().chart) {}
    ChartedLoads(const Scene& scene, Measure wanted);

    double highest() const { return std::max(before.highestLoad, after.highestLoad); }
    QString title() const;

    /// Requests only where there is traffic.
    Measure measure;
    /// Whether the loads before the step are worth showing too.
    bool showsBefore;
    Figures before;
    Figures after;
};

} // namespace ringlab
