#include "ui/charts/load_chart.h"

#include "ui/charts/load_bars.h"
#include "ui/charts/load_profile.h"

namespace ringlab {

double highestLoad(const Scene& scene) {
    return std::max(scene.before().figures.highestLoad, scene.after().figures.highestLoad);
}

std::unique_ptr<Chart> makeLoadChart(const ScenePointer& scene, double leastTop) {
    constexpr std::size_t mostBars = 20;
    const double highest = std::max(leastTop, highestLoad(*scene));
    if (scene->nodesInvolved().size() <= mostBars) {
        return std::make_unique<LoadBars>(scene, highest);
    }
    return std::make_unique<LoadProfile>(scene, highest);
}

} // namespace ringlab
