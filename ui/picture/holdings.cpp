#include "ui/picture/holdings.h"

#include "core/model/rule.h"

#include <algorithm>

namespace ringlab {

Holdings::Holdings(std::shared_ptr<const State> state, const Holdings* beforeFailure)
    : state_(std::move(state)), home_(state_->placement) {
    const Cluster& cluster = *state_->cluster;
    const Traits& traits = cluster.traits();
    followsLedger_ =
        !traits.holdsNoData && traits.hasTraffic == traits.hasDatabaseTraffic && home_->capacities().empty();
    const bool hasRanges =
        home_->tokens() != nullptr || (home_->table() != nullptr && home_->table()->holdsPartitions());
    if (!followsLedger_ || !hasRanges || cluster.unreplaced().empty()) {
        return;
    }
    if (beforeFailure != nullptr) {
        home_ = beforeFailure->home_;
        return;
    }
    StatusStep recovery{StatusChange::Recover};
    for (const NodeId node : cluster.unreplaced()) {
        recovery.names.push_back(cluster.node(node).name);
    }
    Cluster whole = cluster;
    whole.apply(recovery);
    home_ = cluster.rule().place(
        {std::make_shared<const Cluster>(std::move(whole)), state_->keys, home_.get(), home_->tokens()});
}

CopyList Holdings::at(Position first, Position last) const {
    const Cluster& cluster = *state_->cluster;
    const HashedKeys& keys = *state_->keys;
    Position probe = first + (last - first) / 2;
    std::optional<KeyRank> rank;
    if (followsLedger_ && state_->ledger.holders != state_->placed &&
        keys.countBelow(first) < keys.countUpTo(last)) {
        rank = std::min(keys.countBelow(probe), keys.countUpTo(last) - 1);
        probe = keys.positions()[*rank];
    }
    const std::vector<NodeId> homes = home_->route(probe, std::nullopt).nodes;
    std::vector<NodeId> unkeyed = homes;
    if (!rank && cluster.traits().healsItself && home_ != state_->placement) {
        // It has made new copies since.
        std::ranges::copy_if(state_->placement->route(probe, std::nullopt).nodes, std::back_inserter(unkeyed),
                             [&](NodeId node) { return !std::ranges::contains(homes, node); });
    }
    const NodeList held = rank ? state_->ledger.holders->nodesOfKey(*rank) : NodeList(unkeyed);
    // Holders that are not at home fill in, those that are up first.
    std::vector<NodeId> others;
    std::ranges::copy_if(held, std::back_inserter(others), [&](NodeId node) {
        return node != awaitingHome && !std::ranges::contains(homes, node);
    });
    std::ranges::stable_sort(others, {}, [&](NodeId node) { return !cluster.isFailed(node); });

    CopyList copies;
    for (std::size_t slot = 0; slot < std::max<std::size_t>(homes.size(), cluster.memberCount() > 0 ? 1 : 0);
         ++slot) {
        NodeId node = slot < homes.size() && std::ranges::contains(held, homes[slot]) ? homes[slot] : noNode;
        if (!cluster.isUp(node) && !others.empty() && (node == noNode || cluster.isUp(others.back()))) {
            node = others.back();
            others.pop_back();
        }
        copies.push_back({node, !cluster.isUp(node)});
    }
    if (std::ranges::all_of(copies, &Copy::isMissing) && !copies.empty()) {
        const NodeId owner = firstOf(state_->placement->route(probe, std::nullopt).nodes);
        copies.front().askedOf = cluster.isLive(owner) ? owner : noNode;
    }
    return copies;
}

CopyList Holdings::around(Position position) const {
    const HashedKeys& keys = *state_->keys;
    const TokenRing* tokens = home_->tokens();
    const KeyRank next = keys.countBelow(position);
    for (const KeyRank rank : {next, next - 1}) {
        if (rank < keys.size() && tokens != nullptr && !tokens->all().empty() &&
            tokens->firstMet(keys.positions()[rank]) == tokens->firstMet(position)) {
            return at(keys.positions()[rank], keys.positions()[rank]);
        }
    }
    return at(position, position);
}

bool isNews(const Copy& copy, const CopyList& before) {
    return std::ranges::none_of(before, [&](const Copy& earlier) {
        return earlier.node == copy.node && earlier.isMissing == copy.isMissing;
    });
}

} // namespace ringlab
