#include "ui/picture/charted_loads.h"

#include "core/base/text.h"
#include "core/traffic/step_traffic.h"
#include "core/words/numbers.h"

#include <QLocale>
#include <QStringList>

#include <cmath>
#include <cstdint>
#include <vector>

namespace ringlab {
namespace {

Figures loadsOf(const State& state, const ChartedLoads& chart, const StepTraffic* traffic) {
    const Cluster& cluster = *state.cluster;
    Figures figures{.loads = state.figures.loads,
                    .fairKeysPerWeight = state.figures.fairKeysPerWeight,
                    .highestLoad = state.figures.highestLoad};
    double total = 0;
    for (NodeId node = 0; node < cluster.idCount(); ++node) {
        NodeLoad& load = figures.loads[node];
        load = chartedLoad(load, chart.countsStored);
        if (chart.measure == Measure::Bytes || chart.isFromRates) {
            load = weighedLoad(load, chart.measure, chart.unit);
        } else if (chart.measure == Measure::Requests) {
            const bool hasCapacity =
                traffic != nullptr && !traffic->capacities.empty() && cluster.isMember(node);
            load = {.keys = traffic != nullptr ? traffic->loads[node] : 0,
                    .capacity = hasCapacity
                                    ? static_cast<std::uint32_t>(std::min(traffic->capacities[node], 4e9))
                                    : 0};
        } else if (chart.measure == Measure::Copies) {
            load = {.keys = load.keys, .keysWithoutData = load.keysWithoutData};
        }
        total += cluster.isLive(node) ? storedOf(load) : 0;
        figures.highestLoad = std::max(figures.highestLoad, 1.0 * load.keys);
    }
    if (chart.measure == Measure::Keys) {
        return figures;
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

SizeUnit::SizeUnit(const State& state) {
    const double each = static_cast<double>(state.keys->bytesIn(0, state.keys->size())) *
                        static_cast<double>(state.copies()) /
                        static_cast<double>(std::max<std::size_t>(state.cluster->memberCount(), 1));
    const std::optional<KeyId> largest = state.keys->set().largest();
    while (std::max(each, largest ? static_cast<double>(state.keys->set().bytes(*largest)) : 0) >=
               50'000 * bytes &&
           bytes < 1e12) {
        bytes *= 1000;
    }
}

QString SizeUnit::name() const {
    return QLocale()
        .formattedDataSize(std::llround(2 * bytes), 0, QLocale::DataSizeSIFormat)
        .section(u' ', -1);
}

NodeLoad weighedLoad(const NodeLoad& load, Measure measure, SizeUnit unit) {
    // A little never reads as none.
    return {.keys = static_cast<std::uint32_t>(
                measure == Measure::Bytes
                    ? std::clamp(std::round(static_cast<double>(load.bytes) / unit.bytes),
                                 load.bytes > 0 ? 1.0 : 0.0, 4e9)
                    : std::round(load.requestShare * requestsCounted))};
}

NodeLoad chartedLoad(NodeLoad load, bool countsStored) {
    if (countsStored) {
        load.keys = load.copies + load.keysWithoutData;
    }
    return load;
}

ChartedLoads::ChartedLoads(const Scene& scene) : measure(scene.after().measure()), unit(scene.after()) {
    const std::vector<TrafficPointer>& recent = scene.transition.recentTraffic;

    if (measure == Measure::Requests && recent.empty()) {
        isFromRates = scene.after().keys->set().hasRates();
        measure = isFromRates ? measure : Measure::Keys;
    }
    countsStored = countsStoredIn(scene.after());
    after = loadsOf(scene.after(), *this, scene.transition.traffic());
    before = scene.standsIn || scene.transition.cuts()
                 ? after
                 : loadsOf(scene.before(), *this, recent.size() > 1 ? recent.end()[-2].get() : nullptr);
    showsShares =
        scene.after().keys->size() < 2000 && scene.after().keys->size() > 12 && after.loads.size() > 1;
    showsBefore = scene.transition.step && std::ranges::any_of(scene.nodesInvolved(), [this](NodeId node) {
                      return storedOf(before.load(node)) != storedOf(after.load(node));
                  });
}

std::optional<double> ChartedLoads::imbalance() const {
    std::optional<double> largest;
    for (const NodeLoad& load : after.loads) {
        if (load.fairKeys > 0) {
            largest = std::max(largest.value_or(0), storedOf(load) / load.fairKeys);
        }
    }
    return largest;
}

QString ChartedLoads::title() const {
    if (measure == Measure::Bytes) {
        return Text::tr("Stored data per [database], in %1").arg(unit.name());
    }
    if (isFromRates) {
        return Text::tr("Requests per [database], out of %1").arg(grouped(std::llround(requestsCounted)));
    }
    return QStringList{Text::tr("Keys per [database]"), Text::tr("Stored copies per [database]"),
                       Text::tr("Requests per [database]")}[static_cast<int>(measure)];
}

bool countsStoredIn(const State& state) {
    const Traits& traits = state.cluster->traits();
    return state.measure() == Measure::Copies ||
           (state.measure() == Measure::Keys && state.copies() <= 1 && !traits.holdsNoData &&
            traits.hasTraffic == traits.hasDatabaseTraffic);
}

} // namespace ringlab
