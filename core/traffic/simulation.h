#pragma once

#include "core/ledger/replay.h"
#include "core/traffic/traffic_model.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace ringlab {

/// Sends traffic through one step of a replay's story after another, from its very beginning, and keeps no
/// results.
class TrafficRun {
public:
    std::size_t stepsPlayed() const { return played_; }
    /// Null where traffic is off. After an exception, the run must be thrown away.
    TrafficPointer playNext(Replay& replay, const Cancellation& cancellation = {});

private:
    void judgeLoads(const Cluster& cluster, StepTraffic& traffic);

    /// The start included.
    std::size_t played_ = 0;
    TrafficMode mode_ = TrafficMode::Off;
    std::unique_ptr<TrafficModel> model_;
    /// The fair load of a node of weight 1 when the traffic began.
    double firstLoad_ = 0;
};

/// Sends traffic through the steps of a replay's scenario. It keeps each step's result, so that a new step
/// costs one step. The same scenario always gives the same results. One thread at a time may use it.
class Simulation {
public:
    /// The results from the start to this step, null where traffic is off. Empty if it is off at this step.
    std::span<const TrafficPointer> upTo(std::size_t step, Replay& replay,
                                         const Cancellation& cancellation = {});

private:
    void follow(const Scenario& scenario);

    Scenario scenario_;
    std::vector<TrafficPointer> results_;
    /// Missing if it was cut short, or has played steps that are no longer true.
    std::optional<TrafficRun> run_;
};

/// The step in which the nodes that a step's traffic overloaded fail, if there are any.
std::optional<Step> overloadStep(const Cluster& cluster, const StepTraffic& traffic);

} // namespace ringlab
