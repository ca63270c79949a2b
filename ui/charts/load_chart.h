#pragma once

#include "ui/charts/chart.h"

namespace ringlab {

/// The most keys that a chart of any of these scenes has to show.
double highestLoad(const std::vector<ScenePointer>& scenes);

/// One legend for the load charts of all these scenes, with only what they draw.
std::vector<LegendEntry> sharedLoadLegend(const std::vector<ScenePointer>& scenes);

/// Keys per database, before and after a step: a bar each or, for a crowd, a sorted profile.
/// The axis reaches at least leastTop, so that a series of figures can share one.
std::unique_ptr<Chart> makeLoadChart(const ScenePointer& scene, double leastTop = 0,
                                     ChartHeading heading = ChartHeading::TitleAndLegend);

/// Where there is room for only one chart: the traffic's, if it is on and the load chart counts only keys.
bool leadsWithTraffic(const Scene& scene);
std::unique_ptr<Chart> makeMainChart(const ScenePointer& scene, double leastTop = 0,
                                     ChartHeading heading = ChartHeading::TitleAndLegend);

} // namespace ringlab
