#include "core/model/scenario.h"

#include <algorithm>
#include <span>

namespace ringlab {

bool handsDataOver(const Step& step) {
    if (const auto* set = std::get_if<SetStep>(&step);
        set != nullptr && (set->change.chart || hasTraffic(set->change))) {
        SettingsChange rules = set->change;
        rules.chart.reset();
        forEachTrafficSetting([](const char*, auto& field) { field.reset(); }, rules);
        return rules != SettingsChange{};
    }
    return !std::holds_alternative<PauseStep>(step) && !isStatusStep(step, StatusChange::Fail);
}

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

std::vector<TrafficMode> modesUpTo(const Scenario& scenario, std::size_t last) {
    std::vector<TrafficMode> modes{scenario.settings.mode};
    for (const Shared<Step>& step : std::span(scenario.steps).first(last)) {
        const auto* set = std::get_if<SetStep>(&*step);
        modes.push_back(set != nullptr ? set->change.mode.value_or(modes.back()) : modes.back());
    }
    return modes;
}

std::size_t sharedStateCount(const Scenario& first, const Scenario& second) {
    const bool startAlike =
        first.settings == second.settings && first.nodes == second.nodes && first.keys == second.keys;
    return startAlike ? sharedStepCount(first.steps, second.steps) + 1 : 0;
}

std::size_t sharedStepCount(const Steps& first, const Steps& second) {
    return static_cast<std::size_t>(std::ranges::mismatch(first, second).in1 - first.begin());
}

} // namespace ringlab
