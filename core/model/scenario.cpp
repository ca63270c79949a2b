#include "core/model/scenario.h"

#include <algorithm>
#include <span>

namespace ringlab {

bool handsDataOver(const Step& step) {
    if (const auto* set = std::get_if<SetStep>(&step);
        set != nullptr && !set->cuts && (set->change.chart || hasTraffic(set->change))) {
        SettingsChange rules = set->change;
        rules.chart.reset();
        forEachTrafficSetting([](const char*, auto& field) { field.reset(); }, rules);
        return rules != SettingsChange{};
    }
    return !std::holds_alternative<PauseStep>(step) && !isStatusStep(step, StatusChange::Fail);
}

Scenario withHistoryShown(Scenario scenario) {
    std::map<std::size_t, Shared<Annotation>> script;
    for (const auto& [step, annotation] : scenario.script) {
        script.emplace(step + scenario.history.size(), annotation);
    }
    scenario.script = std::move(script);
    scenario.steps.insert(scenario.steps.begin(), scenario.history.begin(), scenario.history.end());
    scenario.history.clear();
    return scenario;
}

Scenario withHistoryHidden(Scenario scenario, std::size_t stepCount) {
    std::map<std::size_t, Shared<Annotation>> script;
    for (auto entry = scenario.script.lower_bound(stepCount); entry != scenario.script.end(); ++entry) {
        script.emplace(entry->first - stepCount, entry->second);
    }
    scenario.script = std::move(script);
    const auto start = scenario.steps.begin() + static_cast<std::ptrdiff_t>(stepCount);
    scenario.history.assign(scenario.steps.begin(), start);
    scenario.steps.erase(scenario.steps.begin(), start);
    return scenario;
}

Scenario paneScenario(const Scenario& scenario, std::size_t pane) {
    const SettingsChange& own = scenario.panes[pane];
    Scenario played = withHistoryShown({changed(scenario.settings, own),
                                        scenario.nodes,
                                        scenario.keys,
                                        scenario.steps,
                                        {},
                                        scenario.title,
                                        scenario.script,
                                        {},
                                        scenario.history});
    for (Shared<Step>& step : played.steps) {
        if (const auto* set = std::get_if<SetStep>(&*step)) {
            step = Step(SetStep{without(set->change, own), set->cuts});
        }
    }
    return withHistoryHidden(std::move(played), scenario.history.size());
}

std::vector<TrafficMode> modesUpTo(const Scenario& scenario, std::size_t last) {
    std::vector<TrafficMode> modes{scenario.settings.mode};
    for (const std::span<const Shared<Step>> steps :
         {std::span(scenario.history), std::span(scenario.steps).first(last)}) {
        for (const Shared<Step>& step : steps) {
            const auto* set = std::get_if<SetStep>(&*step);
            modes.push_back(set != nullptr ? set->change.mode.value_or(modes.back()) : modes.back());
        }
    }
    return modes;
}

std::size_t sharedStateCount(const Scenario& first, const Scenario& second) {
    const bool startAlike = first.settings == second.settings && first.nodes == second.nodes &&
                            first.keys == second.keys && first.history == second.history;
    return startAlike ? sharedStepCount(first.steps, second.steps) + 1 : 0;
}

std::size_t sharedStepCount(const Steps& first, const Steps& second) {
    return static_cast<std::size_t>(std::ranges::mismatch(first, second).in1 - first.begin());
}

} // namespace ringlab
