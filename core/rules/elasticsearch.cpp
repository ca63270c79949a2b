#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/hash/murmur.h"
#include "core/rules/strategies.h"
#include "core/rules/system.h"

#include <QtEndian>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory>
#include <string_view>

namespace ringlab {
namespace {

/// A document's shard is exact. The table of shards is Ringlab's own fixed partitions.
class Elasticsearch final : public System {
    StrategyTraits traits(const Settings& /*settings*/) const override {
        return {.usesPartitions = true, .dependsOnHistory = true};
    }
    SettingsChange usualSettings() const override { return {.replicas = 2, .partitions = 1}; }
    Space space(const Settings& settings) const override { return Space::ofSize(settings.partitions); }

    void adapt(Settings& settings) const override {
        if (settings.routing == Routing::Modulo) {
            // Routing shards that equal the shards make the older rule give the newer one.
            settings.routingShards = settings.partitions;
        } else if (settings.routingShards == 0) {
            settings.routingShards = settings.partitions << std::max(
                                         1, 10 - static_cast<int>(std::bit_width(settings.partitions - 1)));
        } else if (settings.routingShards % settings.partitions != 0) {
            throw Refusal(Text::tr("the routing shards (%1) must be a multiple of the shards (%2)")
                              .arg(grouped(settings.routingShards), grouped(settings.partitions)));
        }
    }

    WideNumber hash(const Settings& /*settings*/, std::string_view key) const override {
        QString units = toQString(key);
        qToLittleEndian<quint16>(units.constData(), units.size(), units.data());
        const std::uint32_t murmur = narrowMurmur3Of(
            {reinterpret_cast<const char*>(units.constData()), 2 * static_cast<std::size_t>(units.size())});
        return WideNumber::ofSigned(static_cast<std::int32_t>(murmur));
    }

    Position positionOf(const Settings& settings, const WideNumber& hash) const override {
        const std::uint64_t routingShards = settings.routingShards;
        const std::uint64_t remainder = hash.bitsFrom(0) % routingShards;
        return (hash.isNegative() ? routingShards - remainder : remainder) % routingShards /
               (routingShards / (settings.space.last() + 1));
    }

    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        return makePartitions(input);
    }
};

} // namespace

const System& elasticsearch() {
    static const Elasticsearch system;
    return system;
}

} // namespace ringlab
