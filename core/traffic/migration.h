#pragma once

#include "core/ledger/state.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

namespace ringlab {

/// How many of a key's nodes must answer. 0 in the settings is a majority, and none is above the nodes that
/// there are.
std::size_t quorumOf(std::uint32_t setting, std::size_t nodes);

/// Moves keys to their home nodes a range or a partition at a time, in the ring's order. Until its range is
/// handed over, a key is served by the nodes that it had.
class Migration {
public:
    /// Called for each range as it is handed over.
    using Handover = std::function<void(KeyRank begin, KeyRank end, NodeList from, NodeList to)>;

    explicit Migration(const State& homes);

    /// Plans the way to new homes from wherever the last plan has got to. A range waits while a node that it
    /// needs is down.
    void plan(const State& homes, const Cluster& cluster);
    /// Spends the bandwidth of some time.
    void advance(std::uint64_t bytes, const Handover& handOver);

    /// A node that was removed while live stays up, so that it can hand its data over.
    bool isUp(NodeId node) const { return node < isUp_.size() && isUp_[node]; }
    NodeList servingNodes(KeyId key) const;
    const HashedKeys& keys() const { return *keys_; }
    /// With the ranges that wait.
    std::uint64_t bytesToMove() const { return bytesToMove_; }
    std::uint64_t bytesMoved() const { return bytesMoved_; }

private:
    struct Transfer {
        KeyRank begin = 0;
        KeyRank end = 0;
        std::uint64_t bytes = 0;
    };

    KeyRank handedOver() const { return next_ < transfers_.size() ? transfers_[next_].begin : keys_->size(); }
    bool mustWait(NodeList from, NodeList to, const Cluster& cluster) const;
    void addTransfers(KeyRank begin, KeyRank end, std::size_t copies, const Placement& placement);

    std::shared_ptr<const HashedKeys> keys_;
    std::vector<KeyRank> ranks_;
    std::vector<bool> isUp_;
    /// The keys before handedOver() are served by to_, the rest by from_.
    KeyRuns from_;
    KeyRuns to_;
    std::vector<std::uint32_t> fromRuns_;
    std::vector<std::uint32_t> toRuns_;
    std::vector<Transfer> transfers_;
    std::size_t next_ = 0;
    std::uint64_t spentOnNext_ = 0;
    std::uint64_t bytesToMove_ = 0;
    std::uint64_t bytesMoved_ = 0;
};

} // namespace ringlab
