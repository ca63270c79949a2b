#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/placement/placement.h"
#include "core/rules/redis_slots.h"
#include "core/rules/system.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace ringlab {
namespace {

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

/// The masters, their replicas and their slots, carried on from the step before.
class RedisCluster final : public Placement {
public:
    explicit RedisCluster(const PlacementInput& input) : cluster_(input.cluster) {
        const auto* previous = dynamic_cast<const RedisCluster*>(input.previous);
        if (previous != nullptr && previous->cluster_->memberCount() > 0) {
            follow(*previous);
        } else {
            create();
        }
        failOver();
        // redis-cli will not rebalance a cluster that has slots on a failed master.
        if (wantsRebalance_ &&
            std::ranges::none_of(slots_, [this](NodeId master) { return cluster_->isFailed(master); })) {
            rebalanceSlots(slots_, *cluster_, mastersAmong(cluster_->liveNodes()));
            wantsRebalance_ = false;
        }
        std::ranges::replace_if(
            slots_, [this](NodeId master) { return !cluster_->isMember(master); }, noNode);
        publish();
    }

    Route route(Position slot, std::optional<KeyRank> /*rank*/) const override {
        const NodeList nodes = nodesOf(slot);
        return {.nodes = {nodes.begin(), nodes.end()}, .cell = slot};
    }

    KeyRuns place(const HashedKeys& keys, const Cancellation& /*cancellation*/) const override {
        KeyRuns runs;
        for (Position slot = 0; slot < redisSlotCount; ++slot) {
            runs.extend(keys.countUpTo(slot), nodesOf(slot));
        }
        return runs;
    }

    std::size_t entryCount() const override { return redisSlotCount; }
    const CellTable* table() const override { return &table_; }
    NodeId masterOf(NodeId node) const override { return node < masterOf_.size() ? masterOf_[node] : noNode; }
    std::span<const std::uint32_t> copiesByOwner() const override { return shardSizes_; }

    std::optional<std::vector<double>> shares() const override {
        std::vector<double> shares(cluster_->idCount());
        for (const NodeId master : table_.owners) {
            if (master != noNode) {
                shares[master] += 1.0 / redisSlotCount;
            }
        }
        return shares;
    }

    void record(NodeId node, NodeSpec& spec) const override {
        spec.replicaOf = masterOf_[node] == noNode ? "" : cluster_->node(masterOf_[node]).name;
        spec.slots.clear();
        for (std::uint32_t slot = 0; slot < redisSlotCount; ++slot) {
            if (slots_[slot] == node && (slot == 0 || slots_[slot - 1] != node)) {
                spec.slots.push_back({slot, slot});
            } else if (slots_[slot] == node) {
                spec.slots.back().last = slot;
            }
        }
    }

private:
    NodeList nodesOf(Position slot) const {
        return table_.owners[slot] == noNode ? NodeList() : liveShards_[table_.owners[slot]];
    }

    std::vector<NodeId> mastersAmong(std::vector<NodeId> nodes) const {
        std::erase_if(nodes, [this](NodeId node) { return masterOf_[node] != noNode; });
        return nodes;
    }

    void admit(NodeId node) {
        const NodeSpec& spec = cluster_->node(node);
        if (const std::optional<NodeId> named = cluster_->find(spec.replicaOf)) {
            masterOf_[node] = masterOf_[*named] == noNode ? *named : masterOf_[*named];
        }
        for (const SlotRange& range : spec.slots) {
            std::fill(slots_.begin() + range.first, slots_.begin() + range.last + 1, node);
        }
    }

    void create() {
        masterOf_.assign(cluster_->idCount(), noNode);
        for (const NodeId node : cluster_->members()) {
            admit(node);
        }
        if (std::ranges::count(slots_, noNode) == redisSlotCount) {
            slots_ = createdSlots(*cluster_, mastersAmong(cluster_->members()));
        }
    }

    void follow(const RedisCluster& previous) {
        const Cluster& was = *previous.cluster_;
        slots_ = previous.slots_;
        masterOf_ = previous.masterOf_;
        masterOf_.resize(cluster_->idCount(), noNode);
        wantsRebalance_ = previous.wantsRebalance_;
        for (const NodeId node : cluster_->members()) {
            if (!was.isMember(node)) {
                admit(node);
            }
            const bool isNewOrReweighted = was.isMember(node) ? was.weight(node) != cluster_->weight(node)
                                                              : cluster_->node(node).slots.empty();
            wantsRebalance_ = wantsRebalance_ || (isNewOrReweighted && masterOf_[node] == noNode);
        }
    }

    /// A replica takes all of a master that has failed or left. A failed one comes back as its replica.
    void failOver() {
        std::vector<NodeId> heirs(cluster_->idCount(), noNode);
        for (const NodeId node : cluster_->members()) {
            const NodeId master = masterOf_[node];
            if (master != noNode && !cluster_->isLive(master) && !cluster_->isLive(heirs[master]) &&
                (cluster_->isLive(node) || !cluster_->isMember(master))) {
                heirs[master] = node;
            }
        }
        for (NodeId& master : slots_) {
            master = master != noNode && heirs[master] != noNode ? heirs[master] : master;
            wantsRebalance_ = wantsRebalance_ || (master != noNode && !cluster_->isMember(master));
        }
        for (const NodeId node : cluster_->members()) {
            if (const NodeId heir = heirs[masterOf_[node] == noNode ? node : masterOf_[node]];
                heir != noNode) {
                masterOf_[node] = heir == node ? noNode : heir;
            }
        }
    }

    void publish() {
        table_ = {CellTable::Rule::EqualRanges, cluster_->settings().space, slots_};
        std::ranges::replace_if(
            table_.owners, [this](NodeId master) { return !cluster_->isLive(master); }, noNode);
        liveShards_.resize(cluster_->idCount());
        shardSizes_.assign(cluster_->idCount(), 1);
        for (const NodeId master : mastersAmong(cluster_->liveNodes())) {
            liveShards_[master] = {master};
        }
        for (const NodeId node : cluster_->members()) {
            if (const NodeId master = masterOf_[node]; master != noNode) {
                ++shardSizes_[master];
                liveShards_[master].insert(liveShards_[master].end(), cluster_->isLive(node) ? 1 : 0, node);
            }
        }
    }

    std::shared_ptr<const Cluster> cluster_;
    /// The table has the same, less the slots of failed masters.
    SlotOwners slots_ = SlotOwners(redisSlotCount, noNode);
    std::vector<NodeId> masterOf_;
    bool wantsRebalance_ = false;
    CellTable table_;
    /// By master: itself and its live replicas; and how many nodes it has in all.
    std::vector<std::vector<NodeId>> liveShards_;
    std::vector<std::uint32_t> shardSizes_;
};

class Redis final : public System {
    StrategyTraits traits(const Settings& /*settings*/) const override {
        return {.usesWeights = true, .usesCopies = false, .dependsOnHistory = true};
    }
    Space space(const Settings& /*settings*/) const override { return Space::ofSize(redisSlotCount); }

    void check(const Cluster& cluster) const override {
        std::vector<bool> given(redisSlotCount);
        for (const NodeId id : cluster.members()) {
            const NodeSpec& node = cluster.node(id);
            const bool isNew = cluster.joinedLast(id);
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
        return std::make_shared<RedisCluster>(input);
    }
};

} // namespace

const System& redis() {
    static const Redis system;
    return system;
}

} // namespace ringlab
