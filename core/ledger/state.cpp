#include "core/ledger/state.h"

#include "core/rules/strategies.h"

namespace ringlab {
namespace {

State placedState(const PlacementInput& input, const Cancellation& cancellation) {
    State state{input.cluster, input.keys, makePlacement(input.cluster->settings().strategy, input)};
    state.placed = std::make_shared<const KeyRuns>(state.placement->place(*state.keys, cancellation));
    return state;
}

/// Where each key is placed or, if its partition is not served, where it would be with every node up.
std::shared_ptr<const KeyRuns> startingHomes(const State& state, const Cancellation& cancellation) {
    if (state.cluster->system() == nullptr || state.placement->table() == nullptr ||
        state.cluster->failedCount() == 0) {
        return state.placed;
    }
    StatusStep recovery{StatusChange::Recover};
    for (const NodeId node : state.cluster->members()) {
        if (state.cluster->isFailed(node)) {
            recovery.names.push_back(state.cluster->node(node).name);
        }
    }
    Cluster whole = *state.cluster;
    whole.apply(recovery);
    const State healthy =
        placedState({std::make_shared<const Cluster>(std::move(whole)), state.keys}, cancellation);
    KeyRuns homes;
    forEachOverlap(*state.placed, *healthy.placed, [&](KeyRank, KeyRank end, NodeList now, NodeList usual) {
        homes.extend(end, now.empty() ? usual : now);
    });
    return std::make_shared<const KeyRuns>(std::move(homes));
}

State counted(State state) {
    state.figures = countFigures(*state.cluster, *state.placement, *state.placed, *state.holders);
    return state;
}

} // namespace

std::size_t State::bytes() const {
    constexpr std::size_t bytesPerNode = 200;
    return placed->bytes() + (holders == placed ? 0 : holders->bytes()) +
           figures.harmed.size() * sizeof(HarmedKeys) + copiesSent.size() * sizeof(Flow) +
           placement->entryCount() * (sizeof(Token) + sizeof(Arc)) + cluster->idCount() * bytesPerNode;
}

State settledState(Cluster cluster, std::shared_ptr<const HashedKeys> keys, const TokenRing* reusableTokens,
                   const KeyRuns* strayHolders, const Cancellation& cancellation) {
    State state = placedState(
        {std::make_shared<const Cluster>(std::move(cluster)), std::move(keys), nullptr, reusableTokens},
        cancellation);
    state.holders = strayHolders != nullptr
                        ? std::make_shared<const KeyRuns>(state.placed->patched(*strayHolders))
                        : settledHolders(startingHomes(state, cancellation), *state.cluster);
    return counted(std::move(state));
}

State nextState(const State& before, const Step& step, Cluster cluster,
                std::shared_ptr<const HashedKeys> keys, const Cancellation& cancellation) {
    if (std::holds_alternative<PauseStep>(step)) {
        State same = before;
        same.copiesSent.clear();
        return same;
    }
    State state = placedState({std::make_shared<const Cluster>(std::move(cluster)), std::move(keys),
                               before.placement.get(), before.placement->tokens()},
                              cancellation);
    if (state.cluster->traits().holdsNoData) {
        state.holders = settledHolders(state.placed, *state.cluster);
        return counted(std::move(state));
    }
    state.holders =
        state.keys == before.keys
            ? before.holders
            : std::make_shared<const KeyRuns>(before.holders->reordered(*before.keys, *state.keys));
    if (handsDataOver(step)) {
        const Handover handover = handOver(*state.holders, state.placed, *before.cluster, *state.cluster);
        state.holders = handover.holders;
        state.copiesSent = handover.copiesSent.largestFirst();
    }
    return counted(std::move(state));
}

Lookup lookUp(const State& state, std::string_view name) {
    const std::optional<KeyId> key = state.keys->set().find(name);
    Lookup lookup{.name = std::string(name)};
    if (const std::optional<Position> pinned = key ? state.keys->set().pinned(*key) : std::nullopt) {
        lookup.position = *pinned;
    } else {
        const KeyHasher& hasher = state.keys->hasher();
        lookup.hash = hasher.hash(name);
        lookup.position = hasher.position(name);
    }
    const std::optional<KeyRank> rank = key ? std::optional(state.keys->rankOf(*key)) : std::nullopt;
    lookup.route = state.placement->routeOf(name, lookup.position, rank);
    if (rank) {
        const NodeList holders = state.holders->nodesOfKey(*rank);
        lookup.health = healthOf(lookup.route.nodes, holders, *state.cluster);
        lookup.holders.assign(holders.begin(), holders.end());
        std::erase(lookup.holders, awaitingHome);
    }
    return lookup;
}

} // namespace ringlab
