#include "ui/charts/load_chart.h"

#include "ui/charts/load_bars.h"
#include "ui/charts/load_profile.h"

namespace ringlab {

double highestLoad(const std::vector<ScenePointer>& scenes) {
    double highest = 0;
    for (const ScenePointer& scene : scenes) {
        highest =
            std::max({highest, scene->before().figures.highestLoad, scene->after().figures.highestLoad});
    }
    return highest;
}

std::unique_ptr<Chart> makeLoadChart(const ScenePointer& scene, double leastTop, ChartHeading heading) {
    constexpr std::size_t mostBars = 20;
    const double highest = std::max(leastTop, highestLoad({scene}));
    std::unique_ptr<Chart> chart;
    if (scene->nodesInvolved().size() <= mostBars) {
        chart = std::make_unique<LoadBars>(scene, highest);
    } else {
        chart = std::make_unique<LoadProfile>(scene, highest);
    }
    chart->setHeading(heading);
    return chart;
}

} // namespace ringlab
