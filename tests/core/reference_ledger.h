#pragma once

#include "core/ledger/state.h"

#include <map>
#include <set>

namespace ringlab::test {

/// Who holds each key, worked out the slow and obvious way, one key and one copy at a time. Of a state it
/// reads only the cluster and where the keys are placed, so it suits every rule.
class ReferenceLedger {
public:
    struct Key {
        std::vector<NodeId> placed;
        std::set<NodeId> holders;
        /// Its data is waiting for any live node.
        bool isHomeless = false;
        /// The nodes that it is on its way to, and those that it will stay on.
        std::vector<NodeId> goal;
        /// The holders that may have missed a write.
        std::set<NodeId> behind;
    };

    explicit ReferenceLedger(const std::shared_ptr<const State>& start);
    void apply(const Step& step, const std::shared_ptr<const State>& after);

    const std::vector<Key>& keys() const { return keys_; }
    /// How many answers a request for a key can get, and whether any of them has the data.
    std::pair<std::size_t, bool> answersFor(const Key& key) const;
    /// The answers that a read and a write need.
    std::pair<std::size_t, std::size_t> quorums() const;
    std::size_t holdersUp(const Key& key) const;
    const std::map<NodeId, std::uint32_t>& received() const { return received_; }
    /// For a sender and a receiver: the copies that the one was entitled to send to the other.
    const std::map<std::pair<NodeId, NodeId>, std::uint32_t>& entitled() const { return entitled_; }

private:
    void place();
    void aim(Key& key) const;
    void send(Key& key);
    bool isInDoubt(const Key& key) const;
    void fallBehind(Key& key, const Key& before, Key opening) const;
    std::size_t copies() const;
    bool isUp(NodeId node) const { return cluster().isLive(node) || retired_.contains(node); }
    const Cluster& cluster() const { return *state_->cluster; }

    std::shared_ptr<const State> state_;
    std::vector<Key> keys_;
    std::set<NodeId> retired_;
    std::uint64_t bandwidthLeft_ = 0;
    std::map<NodeId, std::uint32_t> received_;
    std::map<std::pair<NodeId, NodeId>, std::uint32_t> entitled_;
};

} // namespace ringlab::test
