#include "core/ledger/state.h"

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/placement/key_ranges.h"

namespace ringlab {
namespace {

State placedState(const PlacementInput& input, const Cancellation& cancellation,
                  const State* before = nullptr) {
    State state{input.cluster, input.keys, input.cluster->rule().place(input)};
    state.placed = std::make_shared<const KeyRuns>(
        before != nullptr && before->keys == state.keys
            ? state.placement->placeAfter({*before->cluster, *before->placed}, *state.keys, cancellation)
            : state.placement->place(*state.keys, cancellation));
    return state;
}

/// Where each key is placed or, if its partition is not served, where it would be with every node up.
std::shared_ptr<const KeyRuns> startingHomes(const State& state, const Cancellation& cancellation) {
    if (!state.cluster->rule().isRealSystem() || state.placement->table() == nullptr ||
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
    state.figures = countFigures(*state.cluster, *state.placement, *state.placed, state.ledger);
    weighKeys(*state.keys, *state.placed, state.ledger, state.figures);
    return state;
}

} // namespace

std::size_t State::bytes() const {
    constexpr std::size_t bytesPerNode = 200;
    return placed->bytes() +
           (ledger.holders == placed ? 0 : ledger.holders->bytes()) * (ledger.opening ? 3 : 1) +
           figures.harmed.size() * sizeof(HarmedKeys) + ledger.transfers.size() * sizeof(Flow) +
           placement->entryCount() * (sizeof(Token) + sizeof(Arc)) + cluster->idCount() * bytesPerNode;
}

std::size_t State::copies() const {
    const std::span<const std::uint32_t> byOwner = placement->copiesByOwner();
    return byOwner.empty() ? std::min<std::size_t>(cluster->settings().replicas, cluster->memberCount())
                           : std::ranges::max(byOwner);
}

Measure State::measure() const {
    const std::optional<Measure> chosen = cluster->settings().chart;
    const KeySet& set = keys->set();
    const bool hasRequests = cluster->traits().hasTraffic || set.hasRates();
    if (chosen && (chosen != Measure::Requests || hasRequests) &&
        (chosen != Measure::Bytes || set.hasSizes())) {
        return *chosen;
    }
    if (set.hasSizes() || set.hasRates()) {
        return set.hasSizes() ? Measure::Bytes : Measure::Requests;
    }
    return copies() > 1 ? Measure::Copies : Measure::Keys;
}

bool State::needsRepair() const {
    const KeyRuns& holders = *ledger.holders;
    const auto canSend = [&](NodeId node) { return cluster->isUp(node); };
    // The first few runs usually settle it.
    for (std::size_t run = 0, held = 0;
         ledger.holders != placed && run < placed->runCount() && held < holders.runCount();) {
        const auto lacks = [&](NodeId node) {
            return cluster->isLive(node) && !std::ranges::contains(holders.nodes(held), node);
        };
        const KeyRank begin = std::max(placed->begin(run), holders.begin(held));
        const KeyRank end = std::min(placed->end(run), holders.end(held));
        if (std::ranges::any_of(placed->nodes(run), lacks) &&
            std::ranges::any_of(holders.nodes(held), canSend) &&
            countAmong(ledger.waiting, begin, end) < end - begin) {
            return true;
        }
        run += placed->end(run) == end ? 1 : 0;
        held += holders.end(held) == end ? 1 : 0;
    }
    return false;
}

std::uint32_t State::bandwidth() const {
    // By default, a quarter of the data takes over half a step.
    return cluster->settings().bandwidth > 0
               ? cluster->settings().bandwidth
               : static_cast<std::uint32_t>(std::clamp<std::uint64_t>(
                     keys->bytesIn(0, keys->size()) * copies() / 25'000'000, 1, limits::bandwidth));
}

State settledState(Cluster cluster, std::shared_ptr<const HashedKeys> keys, const TokenRing* reusableTokens,
                   const KeyRuns* strayHolders, const Cancellation& cancellation) {
    State state = placedState(
        {std::make_shared<const Cluster>(std::move(cluster)), std::move(keys), nullptr, reusableTokens},
        cancellation);
    state.ledger = strayHolders != nullptr
                       ? Ledger{std::make_shared<const KeyRuns>(state.placed->patched(*strayHolders))}
                       : settledLedger(startingHomes(state, cancellation), *state.cluster);
    return counted(std::move(state));
}

State nextState(const State& before, const Step& step, Cluster cluster,
                std::shared_ptr<const HashedKeys> keys, const Cancellation& cancellation) {
    if (isCut(step)) {
        return settledState(std::move(cluster), std::move(keys), before.placement->tokens(), nullptr,
                            cancellation);
    }
    const bool isPause = std::holds_alternative<PauseStep>(step);
    const auto* added = std::get_if<AddStep>(&step);
    const bool joinedOneByOne =
        added != nullptr && cluster.idCount() - before.cluster->idCount() > added->nodes.size();
    State state = isPause ? before
                          : placedState({std::make_shared<const Cluster>(std::move(cluster)), std::move(keys),
                                         before.placement.get(), before.placement->tokens(), joinedOneByOne},
                                        cancellation, &before);
    if (isPause && !before.ledger.goal) {
        state.ledger = {.holders = before.ledger.holders, .behind = before.ledger.behind};
        return state;
    }
    const Traits& traits = state.cluster->traits();
    if (traits.holdsNoData) {
        state.ledger = settledLedger(state.placed, *state.cluster);
        return counted(std::move(state));
    }
    // Only a step that hands data over, and so sets a new goal, can sort the keys differently.
    const auto resorted = [&](const std::shared_ptr<const KeyRuns>& runs) {
        return !runs || state.keys == before.keys
                   ? runs
                   : std::make_shared<const KeyRuns>(runs->reordered(*before.keys, *state.keys));
    };
    const Ledger earlier{.holders = resorted(before.ledger.holders),
                         .goal = before.ledger.goal,
                         .behind = resorted(before.ledger.behind),
                         .bytesUnderWay = before.ledger.bytesUnderWay};
    const bool handsOver = handsDataOver(step) || (traits.healsItself && !isPause);
    state.ledger =
        nextLedger(earlier, handsOver ? state.placed : nullptr, *state.cluster, *state.keys,
                   traits.hasDatabaseTraffic
                       ? std::optional(std::uint64_t{state.bandwidth()} * 1'000'000 * secondsPerStep)
                       : std::nullopt);
    state.ledger.behind =
        holdersBehind(earlier, state.ledger, *state.placed, *state.cluster, *state.placement);
    return counted(std::move(state));
}

Lookup lookUp(const State& state, std::string_view name) {
    const std::optional<KeyId> key = state.keys->set().find(name);
    Lookup lookup{{.name = std::string(name)}};
    if (state.keys->hasher().keepsOrder()) {
        lookup.position = state.keys->countBefore(name);
    } else if (const std::optional<Position> pinned = key ? state.keys->set().pinned(*key) : std::nullopt) {
        lookup.position = *pinned;
    } else {
        try {
            checkHashable(state.cluster->settings(), name);
        } catch (const Refusal& refusal) {
            lookup.refusal = refusal.cause();
            return lookup;
        }
        const KeyHasher& hasher = state.keys->hasher();
        lookup.hash = hasher.hash(name);
        lookup.position = hasher.position(name);
    }
    const std::optional<KeyRank> rank = key ? std::optional(state.keys->rankOf(*key)) : std::nullopt;
    lookup.route = state.placement->routeOf(name, lookup.position, rank);
    if (rank) {
        const NodeList holders = state.ledger.holders->nodesOfKey(*rank);
        lookup.health =
            Service(*state.cluster, *state.placement)
                .healthOf({.placed = lookup.route.nodes,
                           .held = holders,
                           .isMoving = firstAmong(state.ledger.waiting, *rank, *rank + 1) != nullptr});
        lookup.holders.assign(holders.begin(), holders.end());
        std::erase(lookup.holders, awaitingHome);
    }
    return lookup;
}

std::vector<NodeId> nodesScanned(const State& state, const Scan& scan) {
    const std::span<const KeyRange> ranges = state.placement->ranges();
    std::vector<NodeId> nodes = state.cluster->liveNodes();
    std::vector<bool> isAsked(state.cluster->idCount(), ranges.empty());
    if (!ranges.empty() && !nodes.empty()) {
        for (std::size_t range = rangeOf(ranges, scan.from); range <= rangeOf(ranges, scan.to); ++range) {
            isAsked[ranges[range].nodes.front()] = true;
        }
    }
    std::erase_if(nodes,
                  [&](NodeId node) { return !isAsked[node] || state.placement->masterOf(node) != noNode; });
    return nodes;
}

} // namespace ringlab
