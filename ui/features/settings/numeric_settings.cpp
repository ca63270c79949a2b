#include "ui/features/settings/numeric_settings.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/model/nouns.h"
#include "core/model/traits.h"
#include "core/rules/rules.h"

namespace ringlab {

namespace {

/// A fraction's slider counts in per cent.
template <typename Value>
NumericSetting common(NumericSetting setting, bool Traits::* isRead, Value Settings::* field,
                      std::optional<Value> SettingsChange::* changedField) {
    static constexpr int scale = std::is_floating_point_v<Value> ? 100 : 1;
    setting.isRead = [=](const Settings& settings) { return traitsOf(settings).*isRead; };
    setting.valueIn = [=](const Settings& settings) { return qRound(1.0 * scale * settings.*field); };
    setting.changeTo = [=](int value) {
        SettingsChange change;
        change.*changedField = static_cast<Value>(1.0 * value / scale);
        return change;
    };
    return setting;
}

NumericSetting ofOption(const Option* option) {
    const int scale = option->isFactor ? 100 : 1;
    return {
        .name = option->name,
        .label = Text::tr(option->label),
        .stops = option->stops,
        .most = scale * static_cast<int>(option->most),
        .isRead =
            [=](const Settings& settings) {
                return std::ranges::count(settings.rule->profile().options, option) > 0;
            },
        .valueIn =
            [=](const Settings& settings) { return qRound(scale * option->as<double>(settings.options)); },
        .changeTo =
            [=](int value) {
                return SettingsChange{
                    .options = {{option, option->acceptedFrom != nullptr ? option->acceptedFrom(value)
                                                                         : 1.0 * value / scale}}};
            }};
}

} // namespace

std::vector<NumericSetting> numericSettings(const Settings& inForce) {
    using Change = SettingsChange;
    const PartNoun part = inForce.rule->part(inForce);
    const std::vector<int>& partitionStops = inForce.rule->profile().partitionStops;
    std::vector<NumericSetting> all{
        common({"copies", Text::tr("Copies of each key"), {1, 2, 3, 4, 5, 6, 7}, limits::nodes},
               &Traits::usesCopies, &Settings::replicas, &Change::replicas),
        common({"vnodes",
                Text::tr(part.tokenSlider),
                {1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 20, 25, 32, 50, 64, 100, 128, 160, 200, 256, 500, 1000},
                limits::vnodes},
               &Traits::usesVnodes, &Settings::vnodes, &Change::vnodes),
        common({"partitions", Text::tr(part.partitionSlider),
                partitionStops.empty() ? std::vector{1, 2, 3, 4, 5, 6, 8, 12, 16, 24, 32, 64, 128, 300, 1024,
                                                     4096, 16'384, 100'000}
                                       : partitionStops,
                limits::partitions},
               &Traits::usesPartitions, &Settings::partitions, &Change::partitions)};
    for (const Option* option : allOptions()) {
        if (!option->stops.empty()) {
            all.push_back(ofOption(option));
        }
    }
    const QString majority = Text::tr("majority");
    const QString automatic = Text::tr("auto");
    all.insert(
        all.end(),
        {common({"readQuorum", Text::tr("Read quorum, R"), {0, 1, 2, 3, 4, 5}, limits::nodes, majority},
                &Traits::hasQuorums, &Settings::readQuorum, &Change::readQuorum),
         common({"writeQuorum", Text::tr("Write quorum, W"), {0, 1, 2, 3, 4, 5}, limits::nodes, majority},
                &Traits::hasQuorums, &Settings::writeQuorum, &Change::writeQuorum),
         common({"skew",
                 Text::tr("Skew, % (Zipf)"),
                 {0, 25, 50, 75, 100, 125, 150, 200},
                 100 * limits::skew,
                 Text::tr("even")},
                &Traits::hasTraffic, &Settings::skew, &Change::skew),
         common({"capacity",
                 Text::tr("Capacity, % of load"),
                 {0, 110, 125, 150, 200, 300, 500},
                 100 * limits::loadFactor,
                 Text::tr("no limit")},
                &Traits::hasTraffic, &Settings::capacity, &Change::capacity),
         common({"requests",
                 Text::tr("Requests a step"),
                 {0, 500, 2000, 10'000, 50'000, 200'000, 1'000'000},
                 limits::requests,
                 automatic,
                 true},
                &Traits::hasTraffic, &Settings::requests, &Change::requests),
         common({"writes", Text::tr("Writes, %"), {0, 5, 10, 20, 50, 80, 100}, 100, {}, true},
                &Traits::hasDatabaseTraffic, &Settings::writes, &Change::writes),
         common({"bandwidth",
                 Text::tr("Bandwidth, MB/s"),
                 {0, 1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 10'000},
                 limits::bandwidth,
                 automatic,
                 true},
                &Traits::hasDatabaseTraffic, &Settings::bandwidth, &Change::bandwidth)});
    return all;
}

bool isSharedSetting(const Scenario& scenario, const SettingsChange& change) {
    return scenario.panes.empty() || std::ranges::any_of(scenario.panes, [&](const SettingsChange& own) {
               return !overlap(own, change);
           });
}

} // namespace ringlab
