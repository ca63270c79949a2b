#include "core/traffic/simulation.h"

#include <algorithm>
#include <cstdint>
#include <numeric>

namespace ringlab {
namespace {

constexpr std::size_t samplesPerTick = 8;

void count(RequestCounts& counts, Outcome outcome) {
    ++counts.requests;
    counts.misses += outcome == Outcome::Miss ? 1 : 0;
    counts.failed += outcome == Outcome::Failed ? 1 : 0;
    counts.stale += outcome == Outcome::Stale ? 1 : 0;
}

void sendRequests(RequestStream stream, TrafficModel& model, StepTraffic& traffic,
                  const Cancellation& cancellation) {
    constexpr std::size_t batchSize = 256;
    constexpr std::uint32_t mostKeysInTheCache = 50'000;
    std::vector<KeyRequest> batch;
    // Volatile, or the reads could be optimised away.
    [[maybe_unused]] volatile std::uint32_t fetched = 0;
    for (std::size_t tick = 0; tick < ticksPerStep; ++tick) {
        cancellation.throwIfRequested();
        cancellation.setProgress(static_cast<double>(tick) / ticksPerStep);
        const std::size_t first = stream.size() * tick / ticksPerStep;
        const std::size_t end = stream.size() * (tick + 1) / ticksPerStep;
        const std::size_t sampled = std::min(samplesPerTick, end - first);
        for (std::size_t index = 0; index < end - first; ++index) {
            if (index % batchSize == 0) {
                batch.resize(std::min(batchSize, end - first - index));
                std::ranges::generate(batch, [&] { return stream.next(); });
                if (traffic.keys > mostKeysInTheCache) {
                    fetched = model.fetchFor(batch);
                }
            }
            const KeyRequest& request = batch[index % batchSize];
            const Answer answer = model.serve(request, traffic);
            count(traffic.ticks[tick], answer.outcome);
            count(traffic.total, answer.outcome);
            // Stale reads are too rare to be left to chance: each tick's first is drawn too.
            if (index < sampled || (answer.outcome == Outcome::Stale && traffic.ticks[tick].stale == 1)) {
                const double within = static_cast<double>(index % sampled) / static_cast<double>(sampled);
                traffic.samples.push_back({(static_cast<double>(tick) + within) / ticksPerStep, request.key,
                                           answer.node, answer.outcome});
            }
        }
        model.endTick(tick, traffic);
    }
}

} // namespace

void Simulation::follow(const Scenario& scenario) {
    const std::size_t stillTrue = sharedStateCount(scenario, scenario_);
    results_.resize(std::min(results_.size(), stillTrue));
    if (run_ && run_->stepsPlayed() > stillTrue) {
        run_.reset();
    }
    scenario_ = scenario;
}

std::span<const TrafficPointer> Simulation::upTo(std::size_t step, Replay& replay,
                                                 const Cancellation& cancellation) {
    const std::vector<TrafficMode> modes = modesUpTo(replay.scenario(), step);
    if (modes.back() == TrafficMode::Off) {
        return {};
    }
    follow(replay.story());
    const std::size_t start = replay.scenario().history.size();
    if (start + step >= results_.size()) {
        TrafficRun run = std::exchange(run_, std::nullopt).value_or(TrafficRun());
        for (results_.resize(run.stepsPlayed()); results_.size() <= start + step;) {
            results_.push_back(run.playNext(replay, cancellation));
        }
        run_ = std::move(run);
    }
    return std::span(results_).subspan(start, step + 1);
}

TrafficPointer TrafficRun::playNext(Replay& replay, const Cancellation& cancellation) {
    const std::size_t step = played_++;
    const Scenario& story = replay.story();
    const auto* set = step == 0 ? nullptr : std::get_if<SetStep>(&*story.steps[step - 1]);
    const TrafficMode mode = step == 0        ? story.settings.mode
                             : set != nullptr ? set->change.mode.value_or(mode_)
                                              : mode_;
    if (std::exchange(mode_, mode) != mode || (step > 0 && isCut(*story.steps[step - 1]))) {
        model_.reset();
    }
    if (mode == TrafficMode::Off) {
        return nullptr;
    }
    StepSetting setting{.state = replay.stateInStory(step, cancellation),
                        .isRepair = step > 0 && std::holds_alternative<RepairStep>(*story.steps[step - 1])};
    const Cluster& cluster = *setting.state->cluster;
    const RequestStream stream(story.keys, cluster.settings(), step);
    setting.requests = stream.size();

    if (!model_) {
        model_ = (mode == TrafficMode::Cache      ? makeCacheModel
                  : mode == TrafficMode::Database ? makeDatabaseModel
                                                  : makeSessionModel)(setting);
        firstLoad_ = 0;
    }
    StepTraffic traffic{.step = step,
                        .mode = mode,
                        .keys = story.keys.size(),
                        .loads = std::vector<std::uint32_t>(cluster.idCount())};
    model_->beginStep(setting, traffic);
    sendRequests(stream, *model_, traffic, cancellation);
    judgeLoads(cluster, traffic);
    return std::make_shared<const StepTraffic>(std::move(traffic));
}

void TrafficRun::judgeLoads(const Cluster& cluster, StepTraffic& traffic) {
    if (firstLoad_ == 0 && cluster.liveWeight() > 0) {
        firstLoad_ = std::accumulate(traffic.loads.begin(), traffic.loads.end(), 0.0) / cluster.liveWeight();
    }
    for (NodeId node = 0; node < cluster.idCount() && cluster.settings().capacity > 0; ++node) {
        traffic.capacities.push_back(cluster.settings().capacity * firstLoad_ * cluster.weight(node));
        if (cluster.isLive(node) && cluster.weight(node) > 0 &&
            traffic.loads[node] > traffic.capacities.back()) {
            traffic.overloaded.push_back(node);
        }
    }
}

std::optional<Step> overloadStep(const Cluster& cluster, const StepTraffic& traffic) {
    StatusStep step{StatusChange::Fail};
    for (const NodeId node : traffic.overloaded) {
        step.names.push_back(cluster.node(node).name);
    }
    return step.names.empty() ? std::nullopt : std::optional<Step>(step);
}

} // namespace ringlab
