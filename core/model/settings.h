#pragma once
#include "core/hash/hasher.h"
#include "core/hash/space.h"
#include "core/model/option.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace ringlab {

enum class Direction { Clockwise, Counterclockwise };
enum class Spread { Labels, Hashes, Even };

/// What the picture, the list and the charts count.
enum class Measure { Keys, Copies, Requests, Bytes };
enum class TrafficMode { Off, Cache, Database, Sessions };
class Rule;
/// The rule of a scenario that names none. The list of rules defines it.
const Rule& defaultRule();

template <typename T>
using Required = T;

/// What a scenario can set. One template gives both the full set and a change to some of them.
template <template <typename> typename Field>
struct SettingFields {
    Field<const Rule*> rule;
    Field<Hash> hash;
    Field<Reduction> reduction;
    Field<Space> space;
    Field<Direction> direction;
    Field<std::uint32_t> vnodes;
    Field<Spread> spread;
    /// The text that is hashed for a token, with {name} and {i} in it.
    Field<std::string> label;
    Field<std::int64_t> seed;
    Field<std::uint32_t> replicas;
    Field<std::uint32_t> partitions;

    /// Where keys are kept in order: the first key of each range but the first, ascending.
    Field<std::vector<std::string>> splits;
    Field<bool> rackAware;
    /// Nothing leaves it to State::measure().
    Field<std::optional<Measure>> chart;

    /// What only one rule reads. Full settings leave out the options that have their usual value.
    OptionValues options;

    // Traffic. 0 stands for a number that suits the scenario or, for the capacity, for none.
    Field<TrafficMode> mode;
    /// In each step.
    Field<std::uint32_t> requests;
    /// Zipf's exponent.
    Field<double> skew;
    Field<std::string> hotKey;
    /// The requests go through the last keys in turn, as when new records are written.
    Field<bool> newest;
    Field<double> writes;
    Field<std::uint32_t> readQuorum;
    Field<std::uint32_t> writeQuorum;
    /// Nothing leaves it to the rule.
    Field<std::optional<bool>> sloppy;
    /// Megabytes a second.
    Field<std::uint32_t> bandwidth;
    /// A multiple of a node's fair load when the traffic began.
    Field<double> capacity;
    Field<std::int64_t> trafficSeed;

    bool operator==(const SettingFields&) const = default;
};

using Settings = SettingFields<Required>;
using SettingsChange = SettingFields<std::optional>;

inline const Settings defaultSettings{.rule = &defaultRule(),
                                      .hash = HashKind::Md5,
                                      .space = Space::ofBits(32),
                                      .vnodes = 4,
                                      .label = "{name}_{i}",
                                      .replicas = 1,
                                      .partitions = 300,
                                      .writes = 0.2};

/// These call visit(name in files, that field of each argument...).
template <typename Visit, typename... Sets>
void forEachPlacing(Visit visit, Sets&... sets) {
    visit("hash", sets.hash...);
    visit("reduce", sets.reduction...);
    visit("space", sets.space...);
    visit("direction", sets.direction...);
    visit("vnodes", sets.vnodes...);
    visit("spread", sets.spread...);
    visit("label", sets.label...);
    visit("seed", sets.seed...);
    visit("replicas", sets.replicas...);
    visit("partitions", sets.partitions...);
    visit("splits", sets.splits...);

    visit("rack_aware", sets.rackAware...);
    visit("chart", sets.chart...);
}

template <typename Visit, typename... Sets>
void forEachTrafficSetting(Visit visit, Sets&... sets) {
    visit("mode", sets.mode...);
    visit("requests", sets.requests...);
    visit("skew", sets.skew...);
    visit("hot", sets.hotKey...);
    visit("newest", sets.newest...);
    visit("writes", sets.writes...);
    visit("read_quorum", sets.readQuorum...);
    visit("write_quorum", sets.writeQuorum...);
    visit("sloppy", sets.sloppy...);
    visit("bandwidth", sets.bandwidth...);
    visit("capacity", sets.capacity...);
    visit("seed", sets.trafficSeed...);
}

template <typename Visit, typename... Sets>
void forEachSetting(Visit visit, Sets&... sets) {
    visit("strategy", sets.rule...);
    forEachPlacing(visit, sets...);
    forEachTrafficSetting(visit, sets...);
}

/// Whether a node's name gives it only one position, however many virtual nodes are asked for.
inline bool hashesToOneToken(const Settings& settings) {
    return settings.hash.kind == HashKind::Number ||
           (settings.spread == Spread::Labels && !settings.label.contains("{i}"));
}

/// Settings, or an earlier change, with a change laid over them.
template <typename Base>
Base changed(Base base, const SettingsChange& change) {
    forEachSetting(
        [](const char*, auto& field, const auto& value) {
            if constexpr (std::is_same_v<Base, SettingsChange>) {
                field = value ? value : field;
            } else if (value) {
                field = *value;
            }
        },
        base, change);
    for (const auto& [option, value] : change.options) {
        base.options[option] = value;
    }
    if constexpr (std::is_same_v<Base, Settings>) {
        std::erase_if(base.options, [](const auto& entry) { return entry.second == entry.first->usual; });
    }
    return base;
}

/// A change, less whatever another one sets.
inline SettingsChange without(SettingsChange change, const SettingsChange& other) {
    forEachSetting([](const char*, auto& field, const auto& taken) { field = taken ? std::nullopt : field; },
                   change, other);
    std::erase_if(change.options, [&](const auto& entry) { return other.options.contains(entry.first); });
    return change;
}

inline bool hasTraffic(const SettingsChange& change) {
    bool isSet = false;
    forEachTrafficSetting([&](const char*, const auto& field) { isSet = isSet || field.has_value(); },
                          change);
    return isSet;
}

/// Whether two changes set any of the same settings.
inline bool overlap(const SettingsChange& first, const SettingsChange& second) {
    return without(first, second) != first;
}

/// The change that leads from one set of settings to another.
inline SettingsChange difference(const Settings& from, const Settings& to) {
    SettingsChange change;
    forEachSetting(
        [](const char*, auto& field, const auto& before, const auto& after) {
            if (before != after) {
                field = after;
            }
        },
        change, from, to);
    for (const OptionValues* options : {&from.options, &to.options}) {
        for (const auto& [option, value] : *options) {
            if (option->in(from.options) != option->in(to.options)) {
                change.options[option] = option->in(to.options);
            }
        }
    }
    return change;
}

} // namespace ringlab
