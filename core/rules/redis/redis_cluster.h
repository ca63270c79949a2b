#pragma once

#include "core/placement/placement.h"
#include "core/rules/redis/slots.h"

namespace ringlab {

/// The masters, their replicas and their slots, carried on from the step before.
class RedisCluster final : public Placement {
public:
    RedisCluster(const PlacementInput& input, bool needsFullCoverage);

    Shape shape() const override { return Shape::Table; }
    Route route(Position slot, std::optional<KeyRank> rank) const override;
    KeyRuns place(const HashedKeys& keys, const Cancellation& cancellation) const override;
    std::size_t entryCount() const override { return redisSlotCount; }
    const CellTable* table() const override { return &table_; }
    NodeId masterOf(NodeId node) const override { return node < masterOf_.size() ? masterOf_[node] : noNode; }
    std::span<const std::uint32_t> copiesByOwner() const override { return shardSizes_; }
    std::optional<std::vector<double>> shares() const override;
    void forEachRange(const RangeVisitor& visit) const override;
    bool isDown() const override { return isDown_; }
    /// Whether more than half of the masters that have slots are live. Only they vote.
    bool hasMajority() const;

private:
    NodeList nodesOf(Position slot) const {
        return table_.owners[slot] == noNode ? NodeList() : liveShards_[table_.owners[slot]];
    }
    std::vector<NodeId> mastersAmong(std::vector<NodeId> nodes) const;
    /// By node id.
    std::vector<bool> havingSlots() const;
    void admit(NodeId node);
    void follow(const RedisCluster& previous);
    void replaceMasters(const std::function<bool(NodeId master, NodeId replica)>& succeeds);
    void rebalance();
    void migrateReplicas();
    void publish();

    std::shared_ptr<const Cluster> cluster_;
    /// The table has the same, less the slots of failed masters.
    SlotOwners slots_ = SlotOwners(redisSlotCount, noNode);
    std::vector<NodeId> masterOf_;
    /// By master: it may be given a spare replica although it has never had one.
    std::vector<bool> wantsReplica_;
    bool wantsRebalance_ = false;
    bool isDown_ = false;
    CellTable table_;
    /// By master: itself and its live replicas; and how many nodes it has in all.
    std::vector<std::vector<NodeId>> liveShards_;
    std::vector<std::uint32_t> shardSizes_;
};

} // namespace ringlab
