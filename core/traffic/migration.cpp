#include "core/traffic/migration.h"

#include "core/ledger/holders.h"
#include "core/traffic/step_traffic.h"

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

namespace ringlab {

std::size_t quorumOf(std::uint32_t setting, std::size_t nodes) {
    return setting == 0 ? nodes / 2 + 1 : std::clamp<std::size_t>(nodes, 1, setting);
}

Migration::Migration(const State& homes)
    : keys_(homes.keys), ranks_(keys_->ranks()), from_(*settledHolders(homes.placed, *homes.cluster)),
      to_(from_) {}

void Migration::plan(const State& homes, const Cluster& cluster) {
    KeyRuns serving;
    forEachOverlap(from_, to_, [&](KeyRank, KeyRank end, NodeList from, NodeList to) {
        serving.extend(std::max(serving.keyCount(), std::min(end, handedOver())), to);
        serving.extend(end, from);
    });
    // A range that was under way goes on from where it was.
    const Transfer underWay =
        next_ < transfers_.size() && keys_ == homes.keys ? transfers_[next_] : Transfer{};
    from_ = keys_ == homes.keys ? std::move(serving) : serving.reordered(*keys_, *homes.keys);
    if (std::exchange(keys_, homes.keys) != homes.keys) {
        ranks_ = keys_->ranks();
    }
    isUp_.resize(cluster.idCount());
    for (const NodeId node : cluster.members()) {
        isUp_[node] = cluster.isLive(node);
    }

    to_ = {};
    transfers_.clear();
    next_ = bytesToMove_ = bytesMoved_ = 0;
    forEachOverlap(from_, *settledHolders(homes.placed, *homes.cluster),
                   [&](KeyRank begin, KeyRank end, NodeList from, NodeList to) {
                       const auto copies = static_cast<std::size_t>(std::ranges::count_if(
                           to, [&](NodeId node) { return node != awaitingHome && !contains(from, node); }));
                       const bool moves = copies > 0 || from.size() != to.size();
                       const bool waits =
                           firstOf(to) == awaitingHome || (moves && mustWait(from, to, cluster));
                       bytesToMove_ += (end - begin) * copies * bytesPerKey;
                       to_.extend(end, waits ? from : to);
                       if (moves && !waits) {
                           addTransfers(begin, end, copies, *homes.placement);
                       }
                   });
    if (transfers_.empty() || transfers_.front().begin != underWay.begin ||
        transfers_.front().bytes != underWay.bytes) {
        spentOnNext_ = 0;
    }
    bytesToMove_ -= spentOnNext_;
    fromRuns_ = from_.runOfEachKey();
    toRuns_ = to_.runOfEachKey();
}

/// Only a read quorum of the old nodes is sure to have the last write.
bool Migration::mustWait(NodeList from, NodeList to, const Cluster& cluster) const {
    const auto up =
        static_cast<std::size_t>(std::ranges::count_if(from, [this](NodeId node) { return isUp(node); }));
    const bool mayComeBack = std::ranges::any_of(from, [&](NodeId node) { return cluster.isFailed(node); });
    return (mayComeBack && up < quorumOf(cluster.settings().readQuorum, from.size())) ||
           std::ranges::any_of(to, [&](NodeId node) {
               return !isUp(node) && (!contains(from, node) || from.size() != to.size());
           });
}

void Migration::addTransfers(KeyRank begin, KeyRank end, std::size_t copies, const Placement& placement) {
    const std::span<const Position> positions = keys_->positions().first(end);
    while (begin < end) {
        const std::optional<std::size_t> partition = placement.partitionOf(positions[begin]);
        auto stop = static_cast<KeyRank>(partition ? begin + 1 : end);
        while (stop < end && placement.partitionOf(positions[stop]) == partition) {
            ++stop;
        }
        transfers_.push_back({begin, stop, (stop - begin) * copies * bytesPerKey});
        begin = stop;
    }
}

void Migration::advance(std::uint64_t bytes, const Handover& handOver) {
    for (; next_ < transfers_.size(); ++next_) {
        const Transfer& transfer = transfers_[next_];
        const std::uint64_t spent = std::min(bytes, transfer.bytes - spentOnNext_);
        bytes -= spent;
        bytesMoved_ += spent;
        spentOnNext_ += spent;
        if (spentOnNext_ < transfer.bytes) {
            return;
        }
        spentOnNext_ = 0;
        handOver(transfer.begin, transfer.end, from_.nodes(fromRuns_[transfer.begin]),
                 to_.nodes(toRuns_[transfer.begin]));
    }
}

NodeList Migration::servingNodes(KeyId key) const {
    const KeyRank rank = ranks_[key];
    return rank < handedOver() ? to_.nodes(toRuns_[rank]) : from_.nodes(fromRuns_[rank]);
}

} // namespace ringlab
