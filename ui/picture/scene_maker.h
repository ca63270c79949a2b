#pragma once

#include "core/ledger/replay.h"
#include "core/traffic/simulation.h"
#include "ui/picture/scene.h"

namespace ringlab {

/// Makes a scenario's scenes: one for each step or, in a comparison, one for each pane of each step.
/// One thread at a time may use it.
class SceneMaker {
public:
    explicit SceneMaker(const Scenario& scenario = {}) { follow(scenario); }

    void follow(const Scenario& scenario);
    const Scenario& scenario() const { return scenario_; }

    std::vector<ScenePointer> scenes(std::size_t step, const Cancellation& cancellation = {},
                                     Urgency urgency = Urgency::None);
    /// One for each pane, or just one.
    std::vector<Replay>& replays() { return replays_; }

private:
    Scenario scenario_;

    ScenePointer latest_;
    std::vector<Replay> replays_;
    std::vector<Simulation> simulations_;
};

} // namespace ringlab
