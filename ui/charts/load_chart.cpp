#include "ui/charts/load_chart.h"

#include "ui/charts/load_bars.h"
#include "ui/charts/load_profile.h"
#include "ui/charts/traffic_chart.h"

namespace ringlab {

double highestLoad(const std::vector<ScenePointer>& scenes) {
    double highest = 0;
    for (const ScenePointer& scene : scenes) {
        highest = std::max(highest, ChartedLoads(*scene).highest());
    }
    return highest;
}

bool leadsWithTraffic(const Scene& scene) {
    return scene.transition.traffic() != nullptr && scene.cluster().settings().chart == Measure::Keys;
}

std::unique_ptr<Chart> makeMainChart(const ScenePointer& scene, double leastTop, ChartHeading heading) {
    if (!leadsWithTraffic(*scene)) {
        return makeLoadChart(scene, leastTop, heading);
    }
    auto chart = std::make_unique<TrafficChart>(scene);
    chart->setHeading(heading);
    return chart;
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
