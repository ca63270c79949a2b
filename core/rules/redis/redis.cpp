#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/placement/placement.h"
#include "core/rules/real_system.h"
#include "core/rules/redis/redis_cluster.h"
#include "core/rules/redis/slots.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace ringlab {
namespace {

const Option fullCoverage{
    .name = "full_coverage",
    .label = QT_TRANSLATE_NOOP("Text", "Stop if a slot has no master"),
    .usual = true,
    .tip = QT_TRANSLATE_NOOP(
        "Text",
        "This is Redis’s cluster-require-full-coverage. When it is off, the slots that have a master go on serving.")};

/// What a step did to the replicas.
QStringList replicaRemarks(const StepFacts& step) {
    const Cluster& cluster = step.cluster;
    QStringList sentences;
    std::size_t replicas = 0;
    for (const NodeId node : cluster.members()) {
        const NodeId master = step.after.masterOf(node);
        const NodeId oldMaster = step.before.masterOf(node);
        replicas += master != noNode ? 1 : 0;
        if (master == noNode && oldMaster != noNode) {
            sentences << Text::tr("The replica %1 is promoted.").arg(nodeName(cluster, node));
        } else if (master != noNode && cluster.isLive(node) && std::ranges::contains(step.subjects, node)) {
            sentences << Text::tr("It is a replica of %1.").arg(nodeName(cluster, master));
        } else if (master != oldMaster && cluster.isLive(oldMaster)) {
            sentences << Text::tr("The spare replica %1 moves to %2, which had no live replica.")
                             .arg(nodeName(cluster, node), nodeName(cluster, master));
        }
    }
    if (step.step == nullptr && replicas > 0) {
        sentences << Text::tr("Masters: %1; replicas: %2.")
                         .arg(grouped(cluster.memberCount() - replicas), grouped(replicas));
    }
    return sentences.mid(0, 3);
}

/// CRC-16/XMODEM, which Qt and zlib do not have.
std::uint16_t crc16(std::string_view bytes) {
    std::uint32_t crc = 0;
    for (const char byte : bytes) {
        std::uint32_t top = (crc >> 8 ^ static_cast<unsigned char>(byte)) & 0xFF;
        top ^= top >> 4;
        crc = crc << 8 ^ top << 12 ^ top << 5 ^ top;
    }
    return static_cast<std::uint16_t>(crc);
}

class Redis final : public RealSystem {
public:
    Redis()
        : RealSystem({.id = "redis",
                      .name = "Redis Cluster",
                      .traits = {.usesWeights = true,
                                 .takesZeroWeight = true,
                                 .usesCopies = false,
                                 .hasReplicaNodes = true,
                                 .dependsOnHistory = true,
                                 .leapsOverJoins = true,
                                 .healsItself = true},
                      .options = {&fullCoverage},
                      .node = nodeNoun,
                      .part = slotNoun,
                      .listings = {&clusterNodesListing}}) {}

    Space space(const Settings& /*settings*/) const override { return Space::ofSize(redisSlotCount); }

    void check(const Cluster& cluster) const override {
        std::vector<bool> given(redisSlotCount);
        for (const NodeId id : cluster.members()) {
            const NodeSpec& node = cluster.node(id);
            const bool isNew = cluster.joinedLast(id);
            checkSlots(node);
            if (const std::optional<NodeId> master = cluster.find(node.replicaOf);
                !node.replicaOf.empty() && isNew &&
                (!master || master == id || !node.slots.empty() ||
                 (cluster.joinedLast(*master) && !cluster.node(*master).replicaOf.empty()))) {
                throw Refusal(
                    Text::tr("%1 cannot be a replica of %2: a replica has no slots, and names a master")
                        .arg(quote(node.name), quote(node.replicaOf)));
            }
            for (const SlotRange& range : isNew ? node.slots : std::vector<SlotRange>()) {
                const auto first = given.begin() + range.first;
                const auto end = given.begin() + range.last + 1;
                if (const auto taken = std::find(first, end, true); taken != end) {
                    throw Refusal(Text::tr("slot %1 is given twice").arg(taken - given.begin()));
                }
                std::fill(first, end, true);
            }
        }
    }

    WideNumber hash(const Settings& /*settings*/, std::string_view key) const override {
        return crc16(hashTagOf(key)) % redisSlotCount;
    }
    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        return std::make_shared<RedisCluster>(input,
                                              fullCoverage.as<bool>(input.cluster->settings().options));
    }

    Card card(const Cluster& /*cluster*/) const override {
        return {
            Text::tr("A key’s CRC-16 picks one of 16,384 slots, and a table gives each slot a master."),
            Text::tr(
                "There is no ring. If a key has a part in braces, only that is hashed. A new master gets its slots from a rebalance."),
            Text::tr(
                "A failed master’s slots all go to its replica, but only while more than half of the masters are up. A master with no replica left takes a spare one from another master. By default, one slot without a master stops the whole cluster."),
            Text::tr("Slots, and the tables of redis-cli’s create and rebalance."),
            Text::tr(
                "Which replica is promoted, and which spare one moves. Here the first is promoted and the last moves.")};
    }

    QString ownRemark(const StepFacts& step) const override {
        QStringList sentences = replicaRemarks(step);
        if (std::ranges::contains(step.after.table()->owners, noNode) &&
            std::get_if<AddStep>(step.step) != nullptr && step.keysMoved == 0 && sentences.isEmpty()) {
            sentences << Text::tr("The rebalance waits until every slot is served.");
        }
        if (step.after.isDown()) {
            sentences
                << (static_cast<const RedisCluster&>(step.after).hasMajority()
                        ? Text::tr("Redis stops serving every key while any slot has no master.")
                        : Text::tr(
                              "Half of the masters or more are down, so Redis promotes no replica and serves no key."));
        }
        return sentences.join(u' ');
    }

    QStringList explainHash(const Settings& /*settings*/, const KeyRoute& key,
                            const QString& hash) const override {
        return {
            Text::tr("The CRC-16 of %1, modulo 16,384, is slot %2.").arg(quote(hashTagOf(key.name)), hash)};
    }
};

} // namespace

const Rule& redisRule() {
    static const Redis rule;
    return rule;
}

} // namespace ringlab
