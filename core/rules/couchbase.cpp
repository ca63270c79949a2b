#include "core/hash/digests.h"
#include "core/placement/partition_table.h"
#include "core/rules/real_system.h"

#include <memory>
#include <string_view>

namespace ringlab {
namespace {

constexpr PartNoun vBucketNoun{.one = "vBucket",
                               .counted = QT_TRANSLATE_N_NOOP("Text", "%Ln vBuckets"),
                               .numbered = "vBucket %1",
                               .partitionSlider = "vBuckets"};

/// A key's vBucket is exact. The table of vBuckets is Ringlab's own fixed partitions.
class Couchbase final : public RealSystem {
public:
    Couchbase()
        : RealSystem({.id = "couchbase",
                      .name = "Couchbase",
                      .traits = {.usesPartitions = true, .dependsOnHistory = true},
                      .usual = {.replicas = 2, .partitions = 1024},
                      .node = nodeNoun,
                      .part = vBucketNoun}) {}

    Space space(const Settings& settings) const override { return Space::ofSize(settings.partitions); }
    WideNumber hash(const Settings& /*settings*/, std::string_view key) const override {
        return crc32Of(key) >> 16 & 0x7FFF;
    }
    Position positionOf(const Settings& settings, const WideNumber& hash) const override {
        return hash.bitsFrom(0) % (settings.space.last() + 1);
    }
    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        return makePartitionTable(input, WithoutCopy::Unserved);
    }

    Card card(const Cluster& /*cluster*/) const override {
        return {
            Text::tr("A key’s CRC-32 picks a vBucket, and a table gives each vBucket a node."),
            Text::tr(
                "There is no ring. A bucket keeps its 1,024 vBuckets for life; from version 8.0, a Magma bucket may have 128 instead. A rebalance only edits the table."),
            promotes(), Text::tr("Each key’s vBucket."),
            Text::tr("The table, and what a rebalance does to it.")};
    }

    QStringList explainHash(const Settings& settings, const KeyRoute& key,
                            const QString& hash) const override {
        return {Text::tr("15 bits of its CRC-32 are %1.").arg(hash),
                Text::tr("Modulo %1, that is: %2.")
                    .arg(grouped(settings.partitions), partName(settings, key.position))};
    }
};

} // namespace

const Rule& couchbaseRule() {
    static const Couchbase rule;
    return rule;
}

} // namespace ringlab
