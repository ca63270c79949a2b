#include "ui/features/settings/numeric_settings.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "ui/words/system_card.h"

namespace ringlab {

QString labelOf(const NumericSetting& setting, const Settings& settings) {
    const SystemNouns::Part part = nounsOf(settings).part;
    if (setting.isRead == &StrategyTraits::usesPartitions) {
        return part == SystemNouns::Part::Shard     ? Text::tr("Shards")
               : part == SystemNouns::Part::VBucket ? QStringLiteral("vBuckets")
                                                    : setting.label;
    }
    return setting.isRead == &StrategyTraits::usesVnodes && part == SystemNouns::Part::Token
               ? Text::tr("Tokens each")
               : setting.label;
}

std::vector<int> stopsOf(const NumericSetting& setting, Strategy strategy) {
    return setting.isRead == &StrategyTraits::usesPartitions && strategy == Strategy::Riak
               ? std::vector{8, 16, 32, 64, 128, 256, 512, 1024}
               : setting.stops;
}

std::vector<NumericSetting> numericSettings() {
    return {
        {"copies",
         Text::tr("Copies of each key"),
         {1, 2, 3, 4, 5, 6, 7},
         limits::nodes,
         &StrategyTraits::usesCopies,
         [](const Settings& settings) { return static_cast<int>(settings.replicas); },
         [](int value) { return SettingsChange{.replicas = value}; }},
        {"vnodes",
         Text::tr("Virtual nodes each"),
         {1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 25, 32, 50, 64, 100, 128, 160, 200, 256, 500, 1000},
         limits::vnodes,
         &StrategyTraits::usesVnodes,
         [](const Settings& settings) { return static_cast<int>(settings.vnodes); },
         [](int value) { return SettingsChange{.vnodes = value}; }},
        {"partitions",
         Text::tr("Partitions"),
         {1, 2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128, 300, 1024, 4096, 16'384, 100'000},
         limits::partitions,
         &StrategyTraits::usesPartitions,
         [](const Settings& settings) { return static_cast<int>(settings.partitions); },
         [](int value) { return SettingsChange{.partitions = value}; }},
        {"tableSize",
         Text::tr("Slots (a prime)"),
         {2, 7, 13, 31, 61, 127, 251, 509, 1021, 4093, 16'381, 65'537},
         limits::tableSize,
         &StrategyTraits::usesTableSize,
         [](const Settings& settings) { return static_cast<int>(settings.tableSize); },
         [](int value) { return SettingsChange{.tableSize = primeFrom(static_cast<std::uint32_t>(value))}; }},
        {"probes",
         Text::tr("Probes"),
         {1, 2, 3, 4, 5, 8, 11, 21, 50, 100},
         limits::probes,
         &StrategyTraits::usesProbes,
         [](const Settings& settings) { return static_cast<int>(settings.probes); },
         [](int value) { return SettingsChange{.probes = value}; }},
        {"loadFactor",
         Text::tr("Full at, % of fair"),
         {100, 105, 110, 115, 125, 150, 175, 200, 300},
         100 * limits::loadFactor,
         &StrategyTraits::usesLoadFactor,
         [](const Settings& settings) { return qRound(100 * settings.loadFactor); },
         [](int value) { return SettingsChange{.loadFactor = value / 100.0}; }},
        {"readQuorum",
         Text::tr("Read quorum, R"),
         {0, 1, 2, 3, 4, 5},
         limits::nodes,
         &StrategyTraits::hasQuorums,
         [](const Settings& settings) { return static_cast<int>(settings.readQuorum); },
         [](int value) { return SettingsChange{.readQuorum = value}; },
         Text::tr("majority")},
        {"writeQuorum",
         Text::tr("Write quorum, W"),
         {0, 1, 2, 3, 4, 5},
         limits::nodes,
         &StrategyTraits::hasQuorums,
         [](const Settings& settings) { return static_cast<int>(settings.writeQuorum); },
         [](int value) { return SettingsChange{.writeQuorum = value}; },
         Text::tr("majority")},
        {"skew",
         Text::tr("Skew, % (Zipf)"),
         {0, 25, 50, 75, 100, 125, 150, 200},
         100 * limits::skew,
         &StrategyTraits::hasTraffic,
         [](const Settings& settings) { return qRound(100 * settings.skew); },
         [](int value) { return SettingsChange{.skew = value / 100.0}; },
         Text::tr("even")},
        {"capacity",
         Text::tr("Capacity, % of load"),
         {0, 110, 125, 150, 200, 300, 500},
         100 * limits::loadFactor,
         &StrategyTraits::hasTraffic,
         [](const Settings& settings) { return qRound(100 * settings.capacity); },
         [](int value) { return SettingsChange{.capacity = value / 100.0}; },
         Text::tr("no limit")},
        {"requests",
         Text::tr("Requests a step"),
         {0, 500, 2000, 10'000, 50'000, 200'000, 1'000'000},
         limits::requests,
         &StrategyTraits::hasTraffic,
         [](const Settings& settings) { return static_cast<int>(settings.requests); },
         [](int value) { return SettingsChange{.requests = value}; },
         Text::tr("auto"),
         true},
        {"writes",
         Text::tr("Writes, %"),
         {0, 5, 10, 20, 50, 80, 100},
         100,
         &StrategyTraits::hasDatabaseTraffic,
         [](const Settings& settings) { return qRound(100 * settings.writes); },
         [](int value) { return SettingsChange{.writes = value / 100.0}; },
         {},
         true},
        {"bandwidth",
         Text::tr("Bandwidth, MB/s"),
         {0, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 10'000},
         limits::bandwidth,
         &StrategyTraits::hasDatabaseTraffic,
         [](const Settings& settings) { return static_cast<int>(settings.bandwidth); },
         [](int value) { return SettingsChange{.bandwidth = value}; },
         Text::tr("auto"),
         true},
    };
}

bool isSharedSetting(const Scenario& scenario, const SettingsChange& change) {
    return scenario.panes.empty() || std::ranges::any_of(scenario.panes, [&](const SettingsChange& own) {
               return !overlap(own, change);
           });
}

} // namespace ringlab
