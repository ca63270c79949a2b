#include "ui/picture/charted_loads.h"

#include "core/base/text.h"
#include "core/traffic/step_traffic.h"

#include <QStringList>

#include <cstdint>
#include <vector>

namespace ringlab {
namespace {

Figures loadsOf(const State& state, Measure measure, const StepTraffic* traffic) {
    const Cluster& cluster = *state.cluster;
    Figures figures{.loads = state.figures.loads,
                    .fairKeysPerWeight = state.figures.fairKeysPerWeight,
                    .highestLoad = state.figures.highestLoad};
    if (measure == Measure::Keys) {
        return figures;
    }
    double total = 0;
    for (NodeId node = 0; node < cluster.idCount(); ++node) {
        NodeLoad& load = figures.loads[node];
        load = {.keys = measure == Measure::Copies ? load.copies
                        : traffic != nullptr       ? traffic->loads[node]
                                                   : 0};
        if (measure == Measure::Requests && traffic != nullptr && !traffic->capacities.empty() &&
            cluster.isMember(node)) {
            load.capacity = static_cast<std::uint32_t>(std::min(traffic->capacities[node], 4e9));
        }
        total += cluster.isLive(node) ? load.keys : 0;
    }
    figures.fairKeysPerWeight = cluster.liveWeight() == 0 ? 0 : total / cluster.liveWeight();
    figures.highestLoad = 0;
    for (NodeId node = 0; node < cluster.idCount(); ++node) {
        NodeLoad& load = figures.loads[node];
        load.fairKeys = cluster.isLive(node) ? figures.fairKeysPerWeight * cluster.weight(node) : 0;
        figures.highestLoad =
            std::max({figures.highestLoad, 1.0 * load.keys, load.fairKeys, 1.0 * load.capacity});
    }
    return figures;
}

} // namespace

ChartedLoads::ChartedLoads(const Scene& scene, Measure wanted) : measure(wanted) {
    const std::vector<TrafficPointer>& recent = scene.transition.recentTraffic;
    if (measure == Measure::Requests && recent.empty()) {
        measure = Measure::Keys;
    }
    showsBefore = measure == Measure::Keys ? scene.transition.moved > 0 : scene.transition.step.has_value();
    after = loadsOf(scene.after(), measure, scene.transition.traffic());
    before = scene.standsIn
                 ? after
                 : loadsOf(scene.before(), measure, recent.size() > 1 ? recent.end()[-2].get() : nullptr);
}

QString ChartedLoads::title() const {
    return QStringList{Text::tr("Keys per database"), Text::tr("Stored copies per database"),
                       Text::tr("Requests per database")}[static_cast<int>(measure)];
}

} // namespace ringlab
