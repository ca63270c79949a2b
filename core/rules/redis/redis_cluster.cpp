#include "core/rules/redis/redis_cluster.h"

#include <algorithm>

namespace ringlab {

RedisCluster::RedisCluster(const PlacementInput& input, bool needsFullCoverage)
    : cluster_(input.cluster), masterOf_(cluster_->idCount(), noNode), wantsReplica_(cluster_->idCount()) {
    const auto* previous = dynamic_cast<const RedisCluster*>(input.previous);
    const bool isRunning = previous != nullptr && previous->cluster_->memberCount() > 0;
    if (isRunning) {
        follow(*previous);
        std::vector<NodeId> masters =
            input.joinedOneByOne ? previous->cluster_->members() : std::vector<NodeId>();
        // The last join is rebalanced below, like any other.
        for (NodeId node = previous->cluster_->idCount();
             input.joinedOneByOne && node + 1 < cluster_->idCount(); ++node) {
            masters.push_back(node);
            rebalanceSlots(slots_, *cluster_, masters);
        }
    } else {
        std::ranges::for_each(cluster_->members(), [this](NodeId node) { admit(node); });
        if (std::ranges::count(slots_, noNode) == redisSlotCount) {
            slots_ = createdSlots(*cluster_, mastersAmong(cluster_->members()));
        }
    }
    // Whoever removes a master hands it over to its replica, with no vote.
    replaceMasters([this](NodeId master, NodeId) { return !cluster_->isMember(master); });
    if (hasMajority()) {
        replaceMasters([this](NodeId master, NodeId replica) {
            return cluster_->isFailed(master) && cluster_->isLive(replica) &&
                   !cluster_->node(replica).neverTakesOver;
        });
    }
    rebalance();
    publish();
    isDown_ = cluster_->liveCount() > 0 &&
              (!hasMajority() || (needsFullCoverage && std::ranges::contains(table_.owners, noNode)));
    if (isRunning && !isDown_) {
        migrateReplicas();
    }
}

Route RedisCluster::route(Position slot, std::optional<KeyRank> /*rank*/) const {
    const NodeList nodes = nodesOf(slot);
    return {.nodes = {nodes.begin(), nodes.end()}, .cell = slot};
}

KeyRuns RedisCluster::place(const HashedKeys& keys, const Cancellation& /*cancellation*/) const {
    KeyRuns runs;
    for (Position slot = 0; slot < redisSlotCount; ++slot) {
        runs.extend(keys.countUpTo(slot), nodesOf(slot));
    }
    return runs;
}

std::optional<std::vector<double>> RedisCluster::shares() const {
    std::vector<double> shares(cluster_->idCount());
    for (const NodeId master : table_.owners) {
        if (master != noNode) {
            shares[master] += 1.0 / redisSlotCount;
        }
    }
    return shares;
}

void RedisCluster::forEachRange(const RangeVisitor& visit) const {
    for (Position slot = 0; slot < redisSlotCount; ++slot) {
        visit(1.0 / redisSlotCount, nodesOf(slot));
    }
}

std::vector<bool> RedisCluster::havingSlots() const {
    std::vector<bool> hasSlots(cluster_->idCount());
    NodeId last = noNode;
    for (const NodeId master : slots_) {
        if (std::exchange(last, master) != master && master != noNode) {
            hasSlots[master] = true;
        }
    }
    return hasSlots;
}

bool RedisCluster::hasMajority() const {
    const std::vector<bool> hasSlots = havingSlots();
    int lead = 0;
    for (const NodeId node : cluster_->members()) {
        lead += !hasSlots[node] ? 0 : cluster_->isLive(node) ? 1 : -1;
    }
    return lead > 0;
}

std::vector<NodeId> RedisCluster::mastersAmong(std::vector<NodeId> nodes) const {
    std::erase_if(nodes, [this](NodeId node) { return masterOf_[node] != noNode; });
    return nodes;
}

void RedisCluster::admit(NodeId node) {
    const NodeSpec& spec = cluster_->node(node);
    if (const std::optional<NodeId> named = cluster_->find(spec.replicaOf)) {
        masterOf_[node] = masterOf_[*named] == noNode ? *named : masterOf_[*named];
    }
    for (const SlotRange& range : spec.slots) {
        std::fill(slots_.begin() + range.first, slots_.begin() + range.last + 1, node);
    }
}

void RedisCluster::follow(const RedisCluster& previous) {
    const Cluster& was = *previous.cluster_;
    slots_ = previous.slots_;
    std::ranges::copy(previous.masterOf_, masterOf_.begin());
    std::copy(previous.wantsReplica_.begin(), previous.wantsReplica_.end(), wantsReplica_.begin());
    wantsRebalance_ = previous.wantsRebalance_;
    for (const NodeId node : cluster_->members()) {
        if (!was.isMember(node)) {
            admit(node);
        }
        const bool isNewOrReweighted = was.isMember(node) ? was.weight(node) != cluster_->weight(node)
                                                          : cluster_->node(node).slots.empty();
        wantsRebalance_ = wantsRebalance_ || (isNewOrReweighted && masterOf_[node] == noNode);
        // From its first replica on, a master wants one for as long as it has any, live or failed.
        if (masterOf_[node] != noNode) {
            wantsReplica_[masterOf_[node]] = false;
        }
    }
}

/// The first replica that succeeds a master takes all its slots, and the old master becomes its replica.
void RedisCluster::replaceMasters(const std::function<bool(NodeId, NodeId)>& succeeds) {
    std::vector<NodeId> heirs(cluster_->idCount(), noNode);
    for (const NodeId node : cluster_->members()) {
        if (const NodeId master = masterOf_[node];
            master != noNode && !cluster_->isLive(heirs[master]) && succeeds(master, node)) {
            heirs[master] = node;
        }
    }
    for (NodeId& master : slots_) {
        master = master != noNode && heirs[master] != noNode ? heirs[master] : master;
    }
    for (const NodeId node : cluster_->members()) {
        if (const NodeId heir = heirs[masterOf_[node] == noNode ? node : masterOf_[node]]; heir != noNode) {
            masterOf_[node] = heir == node ? noNode : heir;
        }
    }
}

void RedisCluster::rebalance() {
    const auto hasLeft = [this](NodeId master) { return master != noNode && !cluster_->isMember(master); };
    wantsRebalance_ = wantsRebalance_ || std::ranges::any_of(slots_, hasLeft);
    // redis-cli will not rebalance a cluster that has slots on a failed master.
    if (wantsRebalance_ &&
        std::ranges::none_of(slots_, [this](NodeId master) { return cluster_->isFailed(master); })) {
        const std::vector<bool> hadSlots = havingSlots();
        const std::vector<NodeId> masters = mastersAmong(cluster_->liveNodes());
        rebalanceSlots(slots_, *cluster_, masters);
        wantsRebalance_ = false;
        for (const NodeId master : masters) {
            wantsReplica_[master] =
                wantsReplica_[master] || (!hadSlots[master] && masters.size() < cluster_->liveCount());
        }
    }
    std::ranges::replace_if(slots_, hasLeft, noNode);
}

/// A master without a live replica gets one from the master that has most, if that leaves it one.
void RedisCluster::migrateReplicas() {
    const std::vector<bool> hasSlots = havingSlots();
    for (const NodeId master : mastersAmong(cluster_->liveNodes())) {
        if (hasSlots[master] && liveShards_[master].size() == 1 &&
            (shardSizes_[master] > 1 || wantsReplica_[master])) {
            std::vector<NodeId>& richest = *std::ranges::max_element(
                liveShards_, {}, [](const std::vector<NodeId>& shard) { return shard.size(); });
            if (richest.size() <= 2) {
                return;
            }
            const NodeId spare = richest.back();
            richest.pop_back();
            --shardSizes_[std::exchange(masterOf_[spare], master)];
            ++shardSizes_[master];
            liveShards_[master].push_back(spare);
        }
    }
}

void RedisCluster::publish() {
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
            if (cluster_->isLive(node) && cluster_->isLive(master)) {
                liveShards_[master].push_back(node);
            }
        }
    }
}

} // namespace ringlab
