#include "core/scenario/scenario.h"

#include <algorithm>

namespace ringlab {

Scenario paneScenario(const Scenario& scenario, std::size_t pane) {
    const SettingsChange& own = scenario.panes[pane];
    Scenario played{changed(scenario.settings, own),
                    scenario.nodes,
                    scenario.keys,
                    scenario.steps,
                    {},
                    scenario.title,
                    scenario.script};
    for (Shared<Step>& step : played.steps) {
        if (const auto* set = std::get_if<SetStep>(&*step)) {
            step = Step(SetStep{without(set->change, own)});
        }
    }
    return played;
}

std::size_t sharedStepCount(const Steps& first, const Steps& second) {
    return static_cast<std::size_t>(std::ranges::mismatch(first, second).in1 - first.begin());
}

} // namespace ringlab
