#pragma once

#include "core/ledger/replay.h"
#include "core/traffic/traffic_model.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace ringlab {

/// Sends traffic through the steps of a replay's scenario. It keeps each step's result, so that a new step
/// costs one step. The same scenario always gives the same results. One thread at a time may use it.
class Simulation {
public:
    /// The results from the start to this step, null where traffic is off. Empty if it is off at this step.
    std::span<const TrafficPointer> upTo(std::size_t step, Replay& replay,
                                         const Cancellation& cancellation = {});

private:
    void follow(const Scenario& scenario);
    TrafficPointer simulate(std::size_t step, TrafficMode mode, Replay& replay,
                            const Cancellation& cancellation);
    void judgeLoads(const Cluster& cluster, StepTraffic& traffic);

    Scenario scenario_;

    std::vector<TrafficPointer> results_;
    /// It has played this many steps, the start included. That is not known while it is in the middle of one.
    std::unique_ptr<TrafficModel> model_;
    std::optional<std::size_t> played_ = 0;
    /// The fair load of a node of weight 1 when the traffic began.
    double firstLoad_ = 0;
};

/// The step in which the nodes that a step's traffic overloaded fail, if there are any.
std::optional<Step> overloadStep(const Cluster& cluster, const StepTraffic& traffic);

} // namespace ringlab
