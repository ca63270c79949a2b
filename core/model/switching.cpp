#include "core/model/switching.h"

#include "core/model/cluster.h"

#include <algorithm>

namespace ringlab {
namespace {

/// Remembers what is left behind, and gives back what was remembered of the rule that is picked, if anything.
std::optional<SettingsChange> swapMemory(Scenario& scenario, std::size_t pane, const SettingsChange& left,
                                         const SettingsChange& unlessItIs, const Rule& picked) {
    std::vector<RememberedSettings>& all = scenario.remembered;
    const auto take = [&](const Rule* rule) -> std::optional<SettingsChange> {
        const auto found = std::ranges::find_if(all, [&](const RememberedSettings& one) {
            return one.pane == pane && one.settings.rule == rule;
        });
        if (found == all.end()) {
            return std::nullopt;
        }
        SettingsChange settings = found->settings;
        all.erase(found);
        return settings;
    };
    take(left.rule.value());
    if (left != unlessItIs) {
        all.push_back({pane, left});
    }
    return take(&picked);
}

const Rule* familyOf(const Rule& rule) {
    return rule.isRealSystem() ? &rule : &defaultRule();
}

/// The settings that real systems bring along.
SettingsChange sizesOf(const Settings& settings) {
    return {.rule = familyOf(*settings.rule),
            .vnodes = settings.vnodes,
            .replicas = settings.replicas,
            .partitions = settings.partitions};
}

/// The change that picks a rule in place of the one in force after some steps of the whole story.
SettingsChange switchTo(const Rule& rule, Scenario& scenario, std::size_t stepCount) {
    const Scenario story = withHistoryShown(scenario);
    Settings now = story.settings;
    // The user's own settings are those last in force under a textbook rule.
    Settings own =
        changed(now, difference(changed(defaultSettings, now.rule->profile().usual), defaultSettings));
    for (const Shared<Step>& step : std::span(story.steps).first(stepCount)) {
        if (const auto* set = std::get_if<SetStep>(&*step)) {
            now = changed(now, set->change);
            own = now.rule->isRealSystem() ? own : now;
        }
    }
    if (familyOf(rule) == familyOf(*now.rule)) {
        return {.rule = &rule};
    }
    for (const RememberedSettings& earlier : scenario.remembered) {
        own = earlier.pane == 0 && earlier.settings.rule == &defaultRule() && now.rule->isRealSystem()
                  ? changed(own, earlier.settings)
                  : own;
    }
    const auto unvisited = [&](const Rule& other) { return sizesOf(changed(own, usualSettings(other))); };
    const SettingsChange wanted =
        swapMemory(scenario, 0, sizesOf(now),
                   now.rule->isRealSystem() ? unvisited(*now.rule) : SettingsChange(), *familyOf(rule))
            .value_or(unvisited(rule));
    return changed(difference(now, changed(now, wanted)), {.rule = &rule});
}

} // namespace

Draft withRule(Draft draft, const Rule& rule) {
    const Steps steps = withHistoryShown(draft.scenario).steps;
    // The change goes where the rule was last set.
    std::size_t place = draft.scenario.history.size() + draft.step;
    for (; place > 0; --place) {
        if (const auto* set = std::get_if<SetStep>(&*steps[place - 1]); set != nullptr && set->change.rule) {
            break;
        }
    }
    const SettingsChange change = switchTo(rule, draft.scenario, place);
    return withSettings(std::move(draft), change);
}

Draft withRuleStep(Draft draft, const Rule& rule, bool cuts) {
    const SettingsChange change = switchTo(rule, draft.scenario, draft.scenario.history.size() + draft.step);
    return withSettingsStep(std::move(draft), {change, cuts});
}

Draft withPaneRule(Draft draft, std::size_t pane, const Rule& rule) {
    const Cluster cluster(paneScenario(draft.scenario, pane), draft.step);
    const Rule& current = cluster.rule();
    SettingsChange& own = draft.scenario.panes[pane];
    if (&current == &rule) {
        own.rule = &rule;
        return draft;
    }
    // The old rule's own settings would linger in the pane's title and do nothing.
    const auto unvisited = [&](const Rule& other) {
        return other.isRealSystem()
                   ? usualSettings(other)
                   : SettingsChange{.rule = &other,
                                    .hash = own.hash,
                                    .replicas = current.isRealSystem() ? std::nullopt : own.replicas,
                                    .rackAware = own.rackAware};
    };
    own = swapMemory(draft.scenario, pane + 1, changed(own, {.rule = &current}), usualSettings(current), rule)
              .value_or(unvisited(rule));
    return draft;
}

Draft withPanes(Draft draft, const std::vector<SettingsChange>& panes) {
    const std::vector<SettingsChange> before = std::exchange(draft.scenario.panes, panes);
    std::erase_if(draft.scenario.remembered, [&](const RememberedSettings& one) {
        return one.pane > panes.size() || one.pane > before.size() ||
               (one.pane > 0 && panes[one.pane - 1].rule != before[one.pane - 1].rule);
    });
    return draft;
}

} // namespace ringlab
