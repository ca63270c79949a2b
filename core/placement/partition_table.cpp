#include "core/placement/partition_table.h"

#include "core/placement/auction.h"
#include "core/placement/partition_homes.h"

#include <map>

namespace ringlab {
namespace {

/// Fixed partitions: equal ranges of positions, each with a home node. While its home is failed, a partition
/// is lent to a live node. Further copies go to the highest bidders for the partition, so they seldom move.
class Partitions final : public Placement {
public:
    Partitions(const PlacementInput& input, WithoutCopy withoutCopy)
        : cluster_(input.cluster), auction_(*cluster_) {
        const auto* previous = dynamic_cast<const Partitions*>(input.previous);
        if (previous == nullptr || previous->homes_.size() != cluster_->settings().partitions ||
            previous->cluster_->memberCount() == 0 || &previous->cluster_->rule() != &cluster_->rule()) {
            previous = nullptr;
            homes_ = firstHomes(*cluster_);
        } else {
            homes_ = (input.joinedOneByOne ? homesAfterJoins : rebalancedHomes)(
                previous->homesFor(*cluster_), *previous->cluster_, *cluster_);
        }
        table_ = {CellTable::Rule::EqualRanges, cluster_->settings().space, homes_};
        lendOut(previous, withoutCopy);
    }

    Shape shape() const override { return Shape::Table; }

    Route route(Position position, std::optional<KeyRank> /*rank*/) const override {
        const std::size_t partition = table_.cellOf(position);
        return {.nodes = nodesOf(partition), .cell = partition};
    }

    KeyRuns place(const HashedKeys& keys, const Cancellation& cancellation) const override {
        CopyChooser chooser(*cluster_);
        Auction auction = auction_;
        KeyRuns runs;
        while (runs.keyCount() < keys.size()) {
            cancellation.throwIfRequested();
            const std::size_t partition = table_.cellOf(keys.positions()[runs.keyCount()]);
            chooser.restart();
            offer(partition, auction, chooser);
            runs.extend(partition + 1 < homes_.size() ? keys.countBelow(startOf(partition + 1)) : keys.size(),
                        chooser.finish());
        }
        return runs;
    }

    std::size_t entryCount() const override { return homes_.size(); }
    const CellTable* table() const override { return &table_; }

    std::optional<std::vector<double>> shares() const override {
        std::vector<double> shares(cluster_->idCount());
        for (std::size_t partition = 0; partition < homes_.size() && cluster_->liveCount() > 0; ++partition) {
            if (table_.owners[partition] != noNode) {
                shares[table_.owners[partition]] += shareOf(partition);
            }
        }
        return shares;
    }

    void forEachRange(const RangeVisitor& visit) const override {
        CopyChooser chooser(*cluster_);
        Auction auction = auction_;
        for (std::size_t partition = 0; partition < homes_.size(); ++partition) {
            chooser.restart();
            offer(partition, auction, chooser);
            visit(shareOf(partition), chooser.finish());
        }
    }

private:
    double shareOf(std::size_t partition) const {
        return (partition + 1 < homes_.size() ? table_.space.turnOf(startOf(partition + 1)) : 1) -
               table_.space.turnOf(startOf(partition));
    }

    Position startOf(std::size_t partition) const {
        return table_.space.evenlySpaced(partition, homes_.size());
    }

    void offer(std::size_t partition, Auction& auction, CopyChooser& chooser) const {
        if (table_.owners[partition] != noNode) {
            chooser.offer(table_.owners[partition]);
            auction.offer(partition, chooser);
        }
    }

    /// The homes to start from in a later cluster: a failed node that is removed leaves its loans where they
    /// are.
    std::vector<NodeId> homesFor(const Cluster& later) const {
        std::vector<NodeId> homes = homes_;
        for (std::size_t partition = 0; partition < homes.size(); ++partition) {
            if (!later.isMember(homes[partition])) {
                homes[partition] = table_.owners[partition];
            }
        }
        return homes;
    }

    /// The earlier borrowers that are still members, up to the first live one.
    std::vector<NodeId> standingLoans(const Partitions& previous, std::size_t partition) const {
        const auto found = previous.loans_.find(partition);
        std::vector<NodeId> line = found == previous.loans_.end() ? std::vector<NodeId>() : found->second;
        line.insert(line.begin(), previous.homes_[partition]);
        std::erase_if(line,
                      [&](NodeId node) { return !cluster_->isMember(node) || node == homes_[partition]; });
        const auto live = std::ranges::find_if(line, [this](NodeId node) { return cluster_->isLive(node); });
        line.erase(live == line.end() ? live : live + 1, line.end());
        return line;
    }

    void lendOut(const Partitions* previous, WithoutCopy withoutCopy) {
        std::vector<std::size_t> unserved;
        for (std::size_t partition = 0; partition < homes_.size(); ++partition) {
            if (cluster_->isLive(homes_[partition])) {
                continue;
            }
            const std::vector<NodeId>& line = loans_[partition] =
                previous != nullptr ? standingLoans(*previous, partition) : std::vector<NodeId>();
            table_.owners[partition] = !line.empty() && cluster_->isLive(line.back()) ? line.back() : noNode;
            if (table_.owners[partition] == noNode && cluster_->liveCount() > 0) {
                unserved.push_back(partition);
            }
        }
        Quotas quotas(*cluster_, cluster_->liveNodes(), table_.owners);
        for (const std::size_t partition : unserved) {
            // A node that already has a copy can serve it at once.
            std::vector<NodeId> holders =
                previous != nullptr ? previous->holdersOf(partition) : std::vector<NodeId>();
            std::erase_if(holders, [this](NodeId node) { return !cluster_->isLive(node); });
            // At the start, any node may be taken to have a copy.
            if (withoutCopy == WithoutCopy::Unserved && holders.empty() &&
                (previous != nullptr || cluster_->settings().replicas == 1)) {
                continue;
            }
            const NodeId borrower =
                holders.empty()
                    ? quotas.neediest()
                    : std::ranges::max(holders, {}, [&](NodeId node) { return quotas.deficit(node); });
            quotas.give(borrower);
            loans_[partition].push_back(borrower);
            table_.owners[partition] = borrower;
        }
        if (const NodeId newest = cluster_->idCount() - 1;
            previous != nullptr && newest >= previous->cluster_->idCount() && cluster_->isLive(newest)) {
            passLoansTo(newest, quotas);
        }
    }

    /// A node that joins during an outage takes its part of what the others have borrowed.
    void passLoansTo(NodeId newcomer, Quotas& quotas) {
        for (auto& [partition, line] : loans_) {
            if (table_.owners[partition] != noNode && quotas.deficit(newcomer) > 0.5 &&
                quotas.deficit(line.back()) < -0.5) {
                quotas.give(line.back(), -1);
                quotas.give(newcomer);
                table_.owners[partition] = line.back() = newcomer;
            }
        }
    }

    std::vector<NodeId> nodesOf(std::size_t partition) const {
        Auction auction = auction_;
        return chooseCopies(*cluster_, [&](CopyChooser& chooser) { offer(partition, auction, chooser); });
    }

    std::vector<NodeId> holdersOf(std::size_t partition) const {
        return cluster_->settings().replicas == 1 ? std::vector<NodeId>() : nodesOf(partition);
    }

    std::shared_ptr<const Cluster> cluster_;
    Auction auction_;
    std::vector<NodeId> homes_;
    /// For a partition whose home is failed: the nodes that it was lent to in turn. Only the last can be
    /// live.
    std::map<std::size_t, std::vector<NodeId>> loans_;
    CellTable table_;
};

} // namespace

std::shared_ptr<const Placement> makePartitionTable(const PlacementInput& input, WithoutCopy withoutCopy) {
    return std::make_shared<Partitions>(input, withoutCopy);
}

} // namespace ringlab
