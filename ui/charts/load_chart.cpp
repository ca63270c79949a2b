#include "ui/charts/load_chart.h"

#include "core/base/text.h"
#include "ui/charts/load_bars.h"
#include "ui/charts/load_profile.h"
#include "ui/charts/traffic_chart.h"

namespace ringlab {
namespace {

bool hasBarEach(const Scene& scene) {
    constexpr std::size_t mostBars = 20;
    return scene.nodesInvolved().size() <= mostBars;
}

} // namespace

double highestLoad(const std::vector<ScenePointer>& scenes) {
    double highest = 0;
    for (const ScenePointer& scene : scenes) {
        highest = std::max(highest, ChartedLoads(*scene).highest());
    }
    return highest;
}

std::vector<LegendEntry> sharedLoadLegend(const std::vector<ScenePointer>& scenes) {
    bool showsShare = false;
    bool showsBefore = false;
    for (const ScenePointer& scene : scenes) {
        const ChartedLoads loads(*scene);
        showsShare = showsShare ||
                     (!loads.after.loads.empty() && loads.after.loads.front().share && loads.showsShares);
        showsBefore = showsBefore || loads.showsBefore;
    }
    const bool asBars = hasBarEach(*scenes.front());
    std::vector<LegendEntry> entries{{Symbol::Line, Text::tr("fair share")}};
    if (showsShare && asBars) {
        entries.push_back({Symbol::Diamond, Text::tr("exact share")});
    }
    if (showsBefore) {
        entries.push_back({asBars ? Symbol::Outline : Symbol::DashedLine, Text::tr("before")});
    }
    return entries;
}

bool leadsWithTraffic(const Scene& scene) {
    return scene.transition.traffic() != nullptr &&
           scene.cluster().settings().chart.value_or(Measure::Keys) == Measure::Keys;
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
    const double highest = std::max(leastTop, highestLoad({scene}));
    std::unique_ptr<Chart> chart;
    if (hasBarEach(*scene)) {
        chart = std::make_unique<LoadBars>(scene, highest);
    } else {
        chart = std::make_unique<LoadProfile>(scene, highest);
    }
    chart->setHeading(heading);
    return chart;
}

} // namespace ringlab
