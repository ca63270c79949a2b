#include "core/timeline/state.h"

namespace ringlab {
namespace {

State placedState(Cluster cluster, std::shared_ptr<const HashedKeys> keys, const Placement* earlier) {
    State state{.cluster = std::make_shared<const Cluster>(std::move(cluster)), .keys = std::move(keys)};
    state.placement = makePlacement(state.cluster->settings().strategy, state.cluster, earlier);
    state.placed = std::make_shared<const KeyRuns>(state.placement->place(*state.keys));
    return state;
}

State counted(State state) {
    state.figures = countFigures(*state.cluster, *state.placement, *state.placed, *state.holders);
    return state;
}

} // namespace

std::size_t State::bytes() const {
    constexpr std::size_t bytesPerNode = 200;
    return placed->bytes() + holders->bytes() + figures.harmed.size() * sizeof(HarmedKeys) +
           copiesSent.size() * sizeof(Flow) + cluster->tokenTotal() * (sizeof(Token) + sizeof(Arc)) +
           cluster->idCount() * bytesPerNode;
}

State settledState(Cluster cluster, std::shared_ptr<const HashedKeys> keys, const Placement* earlier) {
    State state = placedState(std::move(cluster), std::move(keys), earlier);
    state.holders = std::make_shared<const KeyRuns>(settledHolders(*state.placed));
    return counted(std::move(state));
}

State nextState(const State& before, const Step& step, Cluster cluster,
                std::shared_ptr<const HashedKeys> keys) {
    State state = placedState(std::move(cluster), std::move(keys), before.placement.get());
    state.holders =
        state.keys == before.keys
            ? before.holders
            : std::make_shared<const KeyRuns>(before.holders->reordered(*before.keys, *state.keys));
    if (!isStatusStep(step, StatusChange::Fail)) {
        Handover handover = handOver(*state.holders, *state.placed, *before.cluster, *state.cluster);
        state.holders = std::make_shared<const KeyRuns>(std::move(handover.holders));
        state.copiesSent = handover.copiesSent.largestFirst();
    }
    return counted(std::move(state));
}

Lookup lookUp(const State& state, std::string_view name) {
    const Settings& settings = state.cluster->settings();
    const std::optional<KeyId> key = state.keys->set().find(name);
    Lookup lookup{.name = std::string(name)};
    if (const std::optional<Position> pinned = key ? state.keys->set().pinned(*key) : std::nullopt) {
        lookup.position = *pinned;
    } else {
        Hasher hasher(settings.hash, settings.space);
        lookup.hash = hasher.hash(name);
        lookup.position = hasher.position(name);
    }
    lookup.route = state.placement->route(lookup.position);
    if (key) {
        const NodeList holders = state.holders->nodesOfKey(state.keys->rankOf(*key));
        lookup.health = healthOf(firstOf(lookup.route.nodes), holders, *state.cluster);
        lookup.holders.assign(holders.begin(), holders.end());
        std::erase(lookup.holders, awaitingHome);
    }
    return lookup;
}

} // namespace ringlab
