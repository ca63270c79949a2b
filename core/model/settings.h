#pragma once

#include "core/hash/hasher.h"
#include "core/hash/space.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>

namespace ringlab {

/// A textbook strategy or, from Cassandra on, a real system.
enum class Strategy {
    Ring,
    Modulo,
    Partitions,
    Rendezvous,
    Jump,
    Maglev,
    MultiProbe,
    BoundedLoad,
    Cassandra,
    Dynamo,
    Riak,
    Redis,
    Ketama,
    Nginx,
    Haproxy,
    Elasticsearch,
    Couchbase,
    Glusterfs,
    Hashring,
    Uhashring,
    GoConsistent
};

constexpr bool isSystem(Strategy strategy) {
    return strategy >= Strategy::Cassandra;
}

enum class Direction { Clockwise, Counterclockwise };
enum class Spread { Labels, Hashes, Even };

/// What the load chart counts.
enum class Measure { Keys, Copies, Requests };
enum class TrafficMode { Off, Cache, Database, Sessions };
enum class Partitioner { Murmur3, Random };
enum class Routing { Modulo, Legacy };
using CopiesByDatacenter = std::map<std::string, std::uint32_t>;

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
    Field<std::uint32_t> tableSize;
    Field<std::uint32_t> probes;
    Field<double> loadFactor;
    Field<bool> rackAware;
    Field<Measure> chart;

    // The options of real systems. Empty or 0 stands for an option that is not given.
    Field<Partitioner> partitioner;
    Field<CopiesByDatacenter> datacenters;
    Field<std::uint32_t> scheme;
    Field<std::string> bucket;
    Field<std::string> bucketType;
    Field<Routing> routing;
    Field<std::uint32_t> routingShards;
    Field<std::string> directory;
    Field<std::uint32_t> brickMib;

    // Traffic. 0 stands for a number that suits the scenario or, for the capacity, for none.
    Field<TrafficMode> mode;
    /// In each step.
    Field<std::uint32_t> requests;
    /// Zipf's exponent.
    Field<double> skew;
    Field<std::string> hotKey;
    Field<double> writes;
    Field<std::uint32_t> readQuorum;
    Field<std::uint32_t> writeQuorum;
    Field<bool> sloppy;
    /// Megabytes a second.
    Field<std::uint32_t> bandwidth;
    /// A multiple of a node's fair load when the traffic began.
    Field<double> capacity;
    Field<std::int64_t> trafficSeed;

    bool operator==(const SettingFields&) const = default;
};

using Settings = SettingFields<Required>;
using SettingsChange = SettingFields<std::optional>;

inline const Settings defaultSettings{.strategy = Strategy::Ring,
                                      .hash = HashKind::Md5,
                                      .space = Space::ofBits(32),
                                      .direction = Direction::Clockwise,
                                      .vnodes = 4,
                                      .spread = Spread::Labels,
                                      .seed = 0,
                                      .replicas = 1,
                                      .partitions = 300,
                                      .tableSize = 65'537,
                                      .probes = 21,
                                      .loadFactor = 1.25,
                                      .rackAware = false,
                                      .partitioner = Partitioner::Murmur3,
                                      .scheme = 1,
                                      .bucket = "users",
                                      .bucketType = "default",
                                      .routing = Routing::Modulo,
                                      .directory = "/",
                                      .mode = TrafficMode::Off,
                                      .writes = 0.2};

/// These call visit(name in files, that field of each argument...).
template <typename Visit, typename... Sets>
void forEachRule(Visit visit, Sets&... sets) {
    visit("hash", sets.hash...);
    visit("space", sets.space...);
    visit("direction", sets.direction...);
    visit("vnodes", sets.vnodes...);
    visit("spread", sets.spread...);
    visit("seed", sets.seed...);
    visit("replicas", sets.replicas...);
    visit("partitions", sets.partitions...);
    visit("table_size", sets.tableSize...);
    visit("probes", sets.probes...);
    visit("load_factor", sets.loadFactor...);
    visit("rack_aware", sets.rackAware...);
    visit("chart", sets.chart...);
}

template <typename Visit, typename... Sets>
void forEachOption(Visit visit, Sets&... sets) {
    visit("partitioner", sets.partitioner...);
    visit("datacenters", sets.datacenters...);
    visit("scheme", sets.scheme...);
    visit("bucket", sets.bucket...);
    visit("bucket_type", sets.bucketType...);
    visit("routing", sets.routing...);
    visit("routing_shards", sets.routingShards...);
    visit("directory", sets.directory...);
    visit("brick_mib", sets.brickMib...);
}

template <typename Visit, typename... Sets>
void forEachTrafficSetting(Visit visit, Sets&... sets) {
    visit("mode", sets.mode...);
    visit("requests", sets.requests...);
    visit("skew", sets.skew...);
    visit("hot", sets.hotKey...);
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
    visit("strategy", sets.strategy...);
    forEachRule(visit, sets...);
    forEachOption(visit, sets...);
    forEachTrafficSetting(visit, sets...);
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

/// A change, less whatever another one sets.
inline SettingsChange without(SettingsChange change, const SettingsChange& other) {
    forEachSetting([](const char*, auto& field, const auto& taken) { field = taken ? std::nullopt : field; },
                   change, other);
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
    return change;
}

} // namespace ringlab
