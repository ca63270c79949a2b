#include "core/ledger/replay.h"

#include <cmath>
#include <iterator>
#include <limits>
#include <utility>

namespace ringlab {
namespace {

constexpr std::size_t checkpointBytes = std::size_t{150} << 20;
constexpr std::size_t strayHolderBytes = std::size_t{64} << 20;
constexpr std::size_t mostCheckpoints = 128;
constexpr std::size_t fewestCheckpoints = 3;
constexpr std::size_t mostRememberedLoads = 512;

/// Under database traffic, the data may still be on its way.
bool followsFromHolders(const Cluster& cluster) {
    return !cluster.traits().dependsOnHistory && !cluster.traits().hasDatabaseTraffic;
}

/// With no outage and no loss behind it, a cluster's data is where it is placed, and most strategies need no
/// more.
bool isSettled(const Cluster& cluster) {
    return cluster.failedCount() == 0 && !cluster.mayHaveLostData() && followsFromHolders(cluster);
}

/// Whether a node joins that differs from the others in nothing but its name.
bool isPlainJoin(const Step& step, double weight) {
    const auto* added = std::get_if<AddStep>(&step);
    return added != nullptr && added->nodes.size() == 1 &&
           added->nodes.front() == NodeSpec{added->nodes.front().name, weight};
}

/// The weight of every node, if they are all alike and all is well with them.
std::optional<double> weightOfEquals(const Cluster& cluster) {
    const std::vector<NodeId> nodes = cluster.members();
    if (nodes.empty() || cluster.failedCount() > 0 || cluster.mayHaveLostData() ||
        cluster.traits().hasDatabaseTraffic) {
        return std::nullopt;
    }
    const double weight = cluster.node(nodes.front()).weight;
    for (NodeId node = 0; node < cluster.idCount(); ++node) {
        // Even a replica that has left may have made another node one.
        if (!cluster.node(node).replicaOf.empty() ||
            (cluster.isMember(node) && cluster.node(node).weight != weight)) {
            return std::nullopt;
        }
    }
    return weight > 0 ? std::optional(weight) : std::nullopt;
}

bool isPlain(const Cluster& cluster) {
    return !cluster.rule().isRealSystem() && followsFromHolders(cluster) && cluster.liveCount() > 0;
}

} // namespace

void Replay::follow(const Scenario& scenario) {
    Scenario story = withHistoryShown(scenario);
    const std::size_t firstStale = sharedStateCount(story, story_);
    checkpoints_.erase(checkpoints_.lower_bound(firstStale), checkpoints_.end());
    strayHolders_.erase(strayHolders_.lower_bound(firstStale), strayHolders_.end());
    comparisons_.erase(comparisons_.lower_bound(firstStale), comparisons_.end());
    loads_.erase(loads_.lower_bound(firstStale), loads_.end());
    scenario_ = scenario;
    story_ = std::move(story);
}

std::shared_ptr<const State> Replay::stateInStory(std::size_t step, const Cancellation& cancellation) {
    std::size_t reached = startingPoint(step, cancellation);
    std::shared_ptr<const State> state = checkpoints_.at(reached).state;
    for (const std::size_t from = reached; reached < step;) {
        cancellation.setProgress(static_cast<double>(reached - from) / static_cast<double>(step - from));
        const std::size_t next = endOfLeap(reached, step, *state->cluster);
        state = play(std::exchange(reached, next), next, *state, cancellation);
    }
    return state;
}

Transition Replay::transition(std::size_t number, const Cancellation& cancellation, Urgency urgency) {
    const std::size_t step = scenario_.history.size() + number;
    if (number == 0 || std::holds_alternative<PauseStep>(*story_.steps[step - 1])) {
        Transition still = stillTransition(stateInStory(step, cancellation), number);
        if (still.after->ledger.opening) {
            still.copiesSent = still.after->ledger.copiesSent();
            still.before = number == 0 ? still.after : stateInStory(step - 1, cancellation);
        }
        return still;
    }
    if (isCut(*story_.steps[step - 1])) {
        Transition fresh = stillTransition(stateInStory(step, cancellation), number);
        fresh.step = story_.steps[step - 1];
        return fresh;
    }
    const std::shared_ptr<const State> before = stateInStory(step - 1, cancellation);
    const auto known = checkpoints_.find(step);
    const std::shared_ptr<const State> after = known != checkpoints_.end() && known->second.played
                                                   ? known->second.state
                                                   : play(step - 1, step, *before, cancellation);
    cancellation.throwIfRequested();
    Transition transition = stepTransition(number, story_.steps[step - 1], before, after);
    if (urgency == Urgency::WithoutComparison) {
        return transition;
    }
    if (!comparisons_.contains(step)) {
        constexpr KeyRank mostKeysAtOnce = 2'000'000;
        if (urgency == Urgency::Urgent && transition.fairMoved && after->keys->size() > mostKeysAtOnce) {
            transition.awaitsComparison = true;
            return transition;
        }
        comparisons_.emplace(step, rival_.compare(transition, cancellation));
    }
    transition.comparison = comparisons_.at(step);
    return transition;
}

StepLoads Replay::loads(std::size_t number, const Cancellation& cancellation) {
    const std::size_t step = scenario_.history.size() + number;
    if (const auto known = loads_.find(step); known != loads_.end() && known->second.number == number) {
        return known->second;
    }
    const std::shared_ptr<const State> reached = stateInStory(step, cancellation);
    StepLoads loads{.number = number, .highest = {reached->figures.highestLoad}};
    for (NodeId node = 0; node < reached->cluster->idCount(); ++node) {
        const NodeLoad& load = reached->figures.loads[node];
        loads.loads.push_back(reached->cluster->isMember(node) ? std::optional(load) : std::nullopt);
        loads.highest[1] = std::max(loads.highest[1], 1.0 * load.copies + load.keysWithoutData);
        loads.failed.push_back(reached->cluster->isFailed(node));
    }
    if (loads_.size() >= mostRememberedLoads) {
        loads_.clear();
    }
    return loads_[step] = loads;
}

/// The latest step, up to this one, whose state is remembered or can be settled without playing up to it.
std::size_t Replay::startingPoint(std::size_t step, const Cancellation& cancellation) {
    const auto later = checkpoints_.upper_bound(step);
    const bool remembered = later != checkpoints_.begin();
    const std::size_t from = remembered ? std::prev(later)->first : 0;
    if (remembered && step - from <= 1) {
        return from;
    }
    Cluster cluster = remembered ? *std::prev(later)->second.state->cluster : Cluster(story_);
    std::size_t settled = from;
    for (std::size_t index = from; index < step; ++index) {
        cluster.apply(*story_.steps[index]);
        settled = isSettled(cluster) || strayHolders_.contains(index + 1) ? index + 1 : settled;
    }
    if (!remembered || settled > from) {
        Cluster reached(story_, settled);
        std::shared_ptr<const HashedKeys> keys = hashedKeys(reached.settings(), cancellation);
        const TokenRing* tokens = latest_ ? latest_->placement->tokens() : nullptr;
        const KeyRuns* strays = strayHolders_.contains(settled) ? &strayHolders_.at(settled) : nullptr;
        remember(settled, {std::make_shared<const State>(
                              settledState(std::move(reached), keys, tokens, strays, cancellation))});
    }
    return settled;
}

/// While no node fails, recovers or leaves failed, handing data over at each step ends as handing it over
/// once does.
std::size_t Replay::endOfLeap(std::size_t from, std::size_t last, const Cluster& start) const {
    std::size_t end = from + 1;
    if (end == last) {
        return end;
    }
    if (const std::optional<double> weight =
            start.traits().leapsOverJoins ? weightOfEquals(start) : std::nullopt) {
        // Not too many, so that the work shows progress and can be cancelled.
        constexpr std::size_t mostJoins = 500;
        std::size_t step = from;
        while (step < std::min(last, from + mostJoins) && isPlainJoin(*story_.steps[step], *weight)) {
            ++step;
        }
        return std::max(end, step);
    }
    Cluster cluster = start;
    for (std::size_t step = from; step < last && isPlain(cluster); ++step) {
        cluster.apply(*story_.steps[step]);
        if (cluster.failedCount() != start.failedCount() || !isPlain(cluster) || isCut(*story_.steps[step])) {
            break;
        }
        end = handsDataOver(*story_.steps[step]) ? step + 1 : end;
    }
    return end;
}

std::shared_ptr<const State> Replay::play(std::size_t from, std::size_t step, const State& before,
                                          const Cancellation& cancellation) {
    cancellation.throwIfRequested();
    const Step& played = *story_.steps[step - 1];
    Cluster cluster = *before.cluster;
    for (std::size_t index = from; index < step; ++index) {
        cluster.apply(*story_.steps[index]);
    }
    const Settings& settings = cluster.settings();
    std::shared_ptr<const HashedKeys> keys =
        before.keys->isFor(story_.keys, settings) ? before.keys : hashedKeys(settings, cancellation);
    remember(step, {std::make_shared<const State>(
                        nextState(before, played, std::move(cluster), keys, cancellation)),
                    step == from + 1});
    return latest_;
}

std::shared_ptr<const HashedKeys> Replay::hashedKeys(const Settings& settings,
                                                     const Cancellation& cancellation) {
    const auto serves = [&](const State& state) { return state.keys->isFor(story_.keys, settings); };
    for (const auto& [step, checkpoint] : checkpoints_) {
        if (serves(*checkpoint.state)) {
            return checkpoint.state->keys;
        }
    }
    for (const std::shared_ptr<const State>& state : {latest_, lent_}) {
        if (state && serves(*state)) {
            return state->keys;
        }
    }
    return std::make_shared<const HashedKeys>(story_.keys, settings, cancellation);
}

void Replay::remember(std::size_t step, const Checkpoint& checkpoint) {
    checkpoints_[step] = checkpoint;
    latest_ = checkpoint.state;
    const std::size_t room =
        std::clamp(checkpointBytes / latest_->bytes(), fewestCheckpoints, mostCheckpoints);
    // Thin out so that checkpoints stay close together near this step and far apart elsewhere.
    while (checkpoints_.size() > room) {
        auto leastMissed = checkpoints_.end();
        double leastCost = std::numeric_limits<double>::infinity();
        std::size_t previous = 0;
        for (auto entry = checkpoints_.begin(); entry != checkpoints_.end(); previous = entry++->first) {
            const double distance = std::abs(static_cast<double>(entry->first) - static_cast<double>(step));
            if (distance > 0 && static_cast<double>(entry->first - previous) / distance < leastCost) {
                leastCost = static_cast<double>(entry->first - previous) / distance;
                leastMissed = entry;
            }
        }
        keepStrayHolders(leastMissed->first, *leastMissed->second.state);
        checkpoints_.erase(leastMissed);
    }
}

void Replay::keepStrayHolders(std::size_t step, const State& state) {
    if (isSettled(*state.cluster) || !followsFromHolders(*state.cluster) || state.ledger.goal ||
        strayHolders_.contains(step)) {
        return;
    }
    strayHolders_[step] = state.ledger.holders->differenceFrom(*state.placed);
    std::size_t bytes = 0;
    for (const auto& [number, strays] : strayHolders_) {
        bytes += strays.bytes();
    }
    if (bytes > strayHolderBytes) {
        std::erase_if(strayHolders_,
                      [isDropped = false](const auto&) mutable { return isDropped = !isDropped; });
    }
}

} // namespace ringlab
