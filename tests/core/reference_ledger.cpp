#include "tests/core/reference_ledger.h"

#include <algorithm>

namespace ringlab::test {

ReferenceLedger::ReferenceLedger(const std::shared_ptr<const State>& start)
    : state_(start), keys_(start->keys->size()) {
    place();
    for (KeyId id = 0; id < keys_.size(); ++id) {
        Key& key = keys_[id];
        // Only the rule knows where a key without an owner would be with every node up.
        const std::vector<NodeId> nodes =
            key.placed.empty() ? lookUp(*start, start->keys->set().name(id)).holders : key.placed;
        key.holders = {nodes.begin(), nodes.end()};
        key.isHomeless = nodes.empty();
    }
}

void ReferenceLedger::place() {
    for (KeyId id = 0; id < keys_.size(); ++id) {
        keys_[id].placed = lookUp(*state_, state_->keys->set().name(id)).route.nodes;
    }
}

void ReferenceLedger::apply(const Step& step, const std::shared_ptr<const State>& after) {
    for (const NodeId node : cluster().liveNodes()) {
        if (!after->cluster->isMember(node)) {
            retired_.insert(node);
        }
    }
    state_ = after;
    place();
    received_.clear();
    entitled_.clear();
    const Traits& traits = cluster().traits();
    bandwidthLeft_ = traits.hasDatabaseTraffic ? 10 * cluster().settings().bandwidth : 1'000'000;
    for (KeyRank rank = 0; rank < keys_.size(); ++rank) {
        Key& key = keys_[after->keys->id(rank)];
        const Key before = key;
        std::erase_if(key.holders, [this](NodeId node) { return !isUp(node) && !cluster().isFailed(node); });
        if (traits.holdsNoData) {
            key = {key.placed, {key.placed.begin(), key.placed.end()}, key.placed.empty()};
            continue;
        }
        if (handsDataOver(step) || (traits.healsItself && !std::holds_alternative<PauseStep>(step))) {
            aim(key);
        }
        // What needs no copying is done first.
        const auto bandwidth = std::exchange(bandwidthLeft_, 0);
        send(key);
        const Key opening = key;
        bandwidthLeft_ = bandwidth;
        send(key);
        fallBehind(key, before, opening);
    }
}

std::size_t ReferenceLedger::holdersUp(const Key& key) const {
    return static_cast<std::size_t>(
        std::ranges::count_if(key.holders, [this](NodeId node) { return isUp(node); }));
}

std::size_t ReferenceLedger::copies() const {
    const std::size_t wanted = cluster().settings().replicas;
    return std::max<std::size_t>(
        1, cluster().rule().isRealSystem() ? wanted : std::min(wanted, cluster().memberCount()));
}

std::pair<std::size_t, std::size_t> ReferenceLedger::quorums() const {
    const auto size = [&](std::size_t setting) {
        return !cluster().traits().hasQuorums ? 1
               : setting == 0                 ? copies() / 2 + 1
                                              : std::min(setting, copies());
    };
    return {size(cluster().settings().readQuorum), size(cluster().settings().writeQuorum)};
}

bool ReferenceLedger::isInDoubt(const Key& key) const {
    return std::ranges::any_of(key.behind, [this](NodeId node) { return isUp(node); });
}

void ReferenceLedger::fallBehind(Key& key, const Key& before, Key opening) const {
    key.behind.clear();
    if (!cluster().traits().hasQuorums || cluster().traits().isSloppy || cluster().settings().writes == 0 ||
        quorums().first + quorums().second <= copies()) {
        return;
    }
    std::size_t currentUp = 0;
    std::size_t currentFailed = 0;
    for (const NodeId node : before.holders) {
        currentUp += isUp(node) && !before.behind.contains(node) ? 1 : 0;
        currentFailed += cluster().isFailed(node) && !before.behind.contains(node) ? 1 : 0;
    }
    const bool isDoubted = holdersUp(before) > 0 && currentUp == 0 && currentFailed > 0;
    opening.behind.clear();
    const auto takesWrites = [this](const Key& when) {
        return answersFor(when).first >=
               std::min(quorums().second, when.goal.empty() ? copies() : when.holders.size());
    };
    const bool isWritten = !isDoubted && (takesWrites(opening) || takesWrites(key));
    for (const NodeId node : key.holders) {
        if (cluster().isFailed(node) ? isWritten || before.behind.contains(node) : isDoubted) {
            key.behind.insert(node);
        }
    }
}

void ReferenceLedger::aim(Key& key) const {
    key.goal.clear();
    if (holdersUp(key) == 0 && !key.isHomeless) {
        return;
    }
    std::ranges::copy_if(key.placed, std::back_inserter(key.goal), [&](NodeId node) {
        return cluster().isLive(node) && !std::ranges::contains(key.goal, node);
    });
    if (key.goal.empty()) {
        std::erase_if(key.holders, [this](NodeId node) { return retired_.contains(node); });
        key.isHomeless = holdersUp(key) == 0;
    }
}

void ReferenceLedger::send(Key& key) {
    const bool waits = std::ranges::any_of(
        key.goal, [&](NodeId node) { return !key.holders.contains(node) && !cluster().isLive(node); });
    if (key.goal.empty() || waits || (holdersUp(key) == 0 && !key.isHomeless)) {
        return;
    }
    std::set<NodeId> senders = key.holders;
    std::erase_if(senders, [this](NodeId node) { return !isUp(node); });
    std::set<NodeId> givers = senders;
    std::erase_if(givers, [&](NodeId node) { return std::ranges::contains(key.goal, node); });
    if (key.isHomeless) {
        givers.insert(noNode);
    }
    for (const NodeId node : key.goal) {
        if (key.holders.contains(node)) {
            continue;
        }
        if (bandwidthLeft_ == 0) {
            return;
        }
        --bandwidthLeft_;
        ++received_[node];
        key.holders.insert(node);
        for (const NodeId sender : givers.empty() ? senders : givers) {
            ++entitled_[{sender, node}];
        }
    }
    std::erase_if(key.holders, [&](NodeId node) { return givers.contains(node); });
    key.goal.clear();
    key.isHomeless = false;
}

std::pair<std::size_t, bool> ReferenceLedger::answersFor(const Key& key) const {
    if (cluster().traits().holdsNoData && key.placed.empty()) {
        return {cluster().liveWeight() > 0 ? 1 : 0, cluster().liveWeight() > 0};
    }
    std::size_t failed = 0;
    std::size_t reached = 0;
    for (const NodeId node : key.holders) {
        failed += cluster().isFailed(node) ? 1 : 0;
        reached += isUp(node) && (!key.goal.empty() || std::ranges::contains(key.placed, node)) ? 1 : 0;
    }
    std::size_t live = 0;
    std::size_t holding = 0;
    for (const NodeId node : key.placed) {
        live += cluster().isLive(node) ? 1 : 0;
        holding += cluster().isLive(node) && key.holders.contains(node) ? 1 : 0;
    }
    // A node that is placed twice answers twice, but not in the place of a failed one.
    const std::size_t strict =
        std::max(reached, std::min(holding, key.placed.size() - std::min(key.placed.size(), failed)));
    const std::size_t sloppy = std::max(strict, std::min(live, strict + failed));
    return {state_->placement->isDown() || isInDoubt(key) ? 0
            : cluster().traits().isSloppy                 ? sloppy
                                                          : strict,
            reached > 0};
}

} // namespace ringlab::test
