#pragma once

#include "core/hash/hasher.h"
#include "core/hash/space.h"

#include <cstdint>
#include <optional>

namespace ringlab {

enum class Strategy { Ring, Modulo };
enum class Direction { Clockwise, Counterclockwise };
enum class Spread { Labels, Hashes, Even };

template <typename T>
using Required = T;

/// The rules that place keys. One template gives both the full set and a change to some of them.
template <template <typename> typename Field>
struct SettingFields {
    Field<Strategy> strategy;
    Field<HashKind> hash;
    Field<Space> space;
    Field<Direction> direction;
    Field<std::uint32_t> vnodes;
    Field<Spread> spread;
    Field<std::int64_t> seed;
    Field<std::uint32_t> replicas;
    Field<std::uint32_t> partitions;

    bool operator==(const SettingFields&) const = default;
};

using Settings = SettingFields<Required>;
using SettingsChange = SettingFields<std::optional>;

inline constexpr Settings defaultSettings{.strategy = Strategy::Ring,
                                          .hash = HashKind::Md5,
                                          .space = Space::ofBits(32),
                                          .direction = Direction::Clockwise,
                                          .vnodes = 4,
                                          .spread = Spread::Labels,
                                          .seed = 0,
                                          .replicas = 1,
                                          .partitions = 300};

/// Calls visit(name in files, that field of each argument...) for every setting.
template <typename Visit, typename... Sets>
void forEachSetting(Visit visit, Sets&... sets) {
    visit("strategy", sets.strategy...);
    visit("hash", sets.hash...);
    visit("space", sets.space...);
    visit("direction", sets.direction...);
    visit("vnodes", sets.vnodes...);
    visit("spread", sets.spread...);
    visit("seed", sets.seed...);
    visit("replicas", sets.replicas...);
    visit("partitions", sets.partitions...);
}

/// Settings, or an earlier change, with a change laid over them.
template <typename Base>
Base changed(Base base, const SettingsChange& change) {
    forEachSetting(
        [](const char*, auto& field, const auto& value) {
            if (value) {
                field = *value;
            }
        },
        base, change);
    return base;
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
    return change;
}

} // namespace ringlab
