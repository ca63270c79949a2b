#include "core/model/strategy_traits.h"

#include "core/rules/system.h"

namespace ringlab {
namespace {

StrategyTraits placingTraitsOf(const Settings& settings) {
    switch (settings.strategy) {
    case Strategy::Ring:
        return {.usesWeights = true, .usesVnodes = true, .usesSeed = true};
    case Strategy::Partitions:
        return {.usesWeights = true, .usesPartitions = true, .dependsOnHistory = true};
    case Strategy::Rendezvous:
        return {.usesWeights = true, .usesSeed = true};
    case Strategy::Maglev:
        return {.usesWeights = true, .usesSeed = true, .usesTableSize = true};
    case Strategy::MultiProbe:
        return {.usesSeed = true, .usesProbes = true};
    case Strategy::BoundedLoad:
        return {.usesWeights = true, .usesVnodes = true, .usesSeed = true, .usesLoadFactor = true};
    case Strategy::Modulo:
    case Strategy::Jump:
        return {};
    default:
        return systemOf(settings.strategy)->traits(settings);
    }
}

} // namespace

StrategyTraits traitsOf(const Settings& settings) {
    StrategyTraits traits = placingTraitsOf(settings);
    traits.hasTraffic = settings.mode != TrafficMode::Off;
    traits.hasDatabaseTraffic = settings.mode == TrafficMode::Database;
    traits.hasQuorums = traits.hasDatabaseTraffic && (traits.offersQuorums || !isSystem(settings.strategy));
    return traits;
}

Settings defaultsFor(Strategy strategy) {
    SettingsChange usual = switchTo(strategy, strategy);
    // A file has one copy unless it asks for more, except where the system's own rule is stated with three.
    if (strategy != Strategy::Riak && strategy != Strategy::Dynamo) {
        usual.replicas.reset();
    }
    return changed(defaultSettings, usual);
}

SettingsChange switchTo(Strategy strategy, Strategy current) {
    SettingsChange change{.strategy = strategy};
    if (const System* system = systemOf(current); system != nullptr && current != strategy) {
        change =
            changed(change, difference(changed(defaultSettings, system->usualSettings()), defaultSettings));
    }
    return isSystem(strategy) ? changed(change, systemOf(strategy)->usualSettings()) : change;
}

} // namespace ringlab
