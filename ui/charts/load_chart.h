#pragma once

#include "ui/charts/chart.h"

namespace ringlab {

/// The most keys that a chart of this step has to show.
double highestLoad(const Scene& scene);

/// Keys per database, before and after a step: a bar each or, for a crowd, a sorted profile.
/// The axis reaches at least leastTop, so that a series of figures can share one.
std::unique_ptr<Chart> makeLoadChart(const ScenePointer& scene, double leastTop = 0);

} // namespace ringlab
