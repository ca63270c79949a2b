#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/hash/murmur.h"
#include "core/placement/partition_table.h"
#include "core/rules/real_system.h"

#include <QtEndian>

#include <algorithm>
#include <bit>
#include <cstdint>
#include <memory>
#include <string_view>

namespace ringlab {
namespace {

const Option routing{.name = "routing",
                     .label = QT_TRANSLATE_NOOP("Text", "Index created"),
                     .usual = std::string("modulo"),
                     .choices = {{std::string("modulo"), QT_TRANSLATE_NOOP("Text", "From 9.4")},
                                 {std::string("legacy"), QT_TRANSLATE_NOOP("Text", "Before 9.4")}}};
const Option routingShards{.name = "routing_shards",
                           .label = QT_TRANSLATE_NOOP("Text", "Routing shards"),
                           .usual = 0.0,
                           .whenEmpty = QT_TRANSLATE_NOOP("Text", "default"),
                           .implies = {{&routing, std::string("legacy")}}};
constexpr PartNoun shardNoun{.one = QT_TRANSLATE_NOOP("Text", "shard"),
                             .counted = QT_TRANSLATE_N_NOOP("Text", "%Ln shards"),
                             .numbered = QT_TRANSLATE_NOOP("Text", "Shard %1"),
                             .partitionSlider = QT_TRANSLATE_NOOP("Text", "Shards")};

/// A document's shard is exact. The table of shards is Ringlab's own fixed partitions.
class Elasticsearch final : public RealSystem {
public:
    Elasticsearch()
        : RealSystem({.id = "elasticsearch",
                      .name = "Elasticsearch",
                      .traits = {.usesPartitions = true, .dependsOnHistory = true},
                      .usual = {.replicas = 2, .partitions = 1},
                      .options = {&routing, &routingShards},
                      .node = nodeNoun,
                      .part = shardNoun}) {}

    Space space(const Settings& settings) const override { return Space::ofSize(settings.partitions); }

    void complete(Settings& settings) const override {
        std::uint32_t count = routingShards.count(settings.options);
        if (routing.in(settings.options) == routing.usual) {
            // Routing shards that equal the shards make the older rule give the newer one.
            count = settings.partitions;
        } else if (count == 0) {
            count = settings.partitions << std::max(1, 10 - std::bit_width(settings.partitions - 1));
        } else if (count % settings.partitions != 0) {
            throw Refusal(Text::tr("the routing shards (%1) must be a multiple of the shards (%2)")
                              .arg(grouped(count), grouped(settings.partitions)));
        }
        settings.options[&routingShards] = static_cast<double>(count);
    }

    WideNumber hash(const Settings& /*settings*/, std::string_view key) const override {
        QString units = toQString(key);
        qToLittleEndian<quint16>(units.constData(), units.size(), units.data());
        const std::uint32_t murmur = narrowMurmur3Of(
            {reinterpret_cast<const char*>(units.constData()), 2 * static_cast<std::size_t>(units.size())});
        return WideNumber::ofSigned(static_cast<std::int32_t>(murmur));
    }

    Position positionOf(const Settings& settings, const WideNumber& hash) const override {
        const std::uint64_t count = routingShards.count(settings.options);
        const std::uint64_t remainder = hash.bitsFrom(0) % count;
        return (hash.isNegative() ? count - remainder : remainder) % count /
               (count / (settings.space.last() + 1));
    }

    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        return makePartitionTable(input, WithoutCopy::Unserved);
    }

    Card card(const Cluster& /*cluster*/) const override {
        return {
            Text::tr("A document’s hash picks a shard, and the cluster gives each shard a node."),
            Text::tr(
                "There is no ring. From 9.4, the shard is MurmurHash3 of the id modulo the shards. Older indices and OpenSearch go through routing shards."),
            promotes(), Text::tr("Each document’s shard."),
            Text::tr("Each shard’s nodes, which the cluster’s allocator decides.")};
    }

    QStringList explainHash(const Settings& settings, const KeyRoute& key,
                            const QString& hash) const override {
        const QString part = partName(settings, key.position);
        const std::uint32_t count = routingShards.count(settings.options);
        return {Text::tr("Its MurmurHash3 is %1.").arg(hash),
                count == settings.partitions
                    ? Text::tr("Modulo %1, that is: %2.").arg(grouped(count), part)
                    : Text::tr("Modulo %1 routing shards, divided by %2, that is: %3.")
                          .arg(grouped(count), grouped(count / settings.partitions), part)};
    }
};

} // namespace

const Rule& elasticsearchRule() {
    static const Elasticsearch rule;
    return rule;
}

} // namespace ringlab
