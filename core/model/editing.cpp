#include "core/model/editing.h"

#include "core/base/overloaded.h"
#include "core/model/by_hand.h"
#include "core/model/cluster.h"
#include "core/model/step_editing.h"

#include <algorithm>
#include <functional>
#include <span>

namespace ringlab {
namespace {

template <typename Change>
void changeNodes(Scenario& scenario, Change change) {
    std::vector<NodeSpec> nodes = *scenario.nodes;
    std::ranges::for_each(nodes, change);
    scenario.nodes = std::move(nodes);
}

/// Calls change(name, pinned tokens or null) wherever a step mentions a node.
template <typename Change>
void changeMentions(Shared<Step>& shared, Change change) {
    Step step = *shared;
    std::visit(Overloaded{[&](AddStep& added) {
                              for (NodeSpec& node : added.nodes) {
                                  change(node.name, &node.pinned);
                                  change(node.replicaOf, nullptr);
                              }
                          },
                          [&](StatusStep& status) {
                              for (std::string& name : status.names) {
                                  change(name, nullptr);
                              }
                          },
                          [&](EditStep& edited) {
                              for (NodeEdit& edit : edited.edits) {
                                  change(edit.name, edit.pinned ? &*edit.pinned : nullptr);
                              }
                          },
                          [&](RangeStep& range) { change(range.to, nullptr); }, [](auto&) {}},
               step);
    if (step != *shared) {
        shared = std::move(step);
    }
}

/// For the pins that are given from a number of steps on, until the space changes again.
void rescalePins(Scenario& scenario, std::size_t firstStep, Space from, Space to) {
    const auto rescale = [&](Position& position) {
        position = std::min(to.last(), to.nearest(std::min(from.turnOf(position), to.turnOf(to.last()))));
    };
    for (Shared<Step>& step : std::span(scenario.steps).subspan(firstStep)) {
        if (const auto* set = std::get_if<SetStep>(&*step); set != nullptr && set->change.space) {
            break;
        }
        changeMentions(step, [&](std::string&, std::vector<Position>* pinned) {
            if (pinned != nullptr) {
                std::ranges::for_each(*pinned, rescale);
            }
        });
    }
    if (firstStep > 0) {
        return;
    }
    changeNodes(scenario, [&](NodeSpec& node) { std::ranges::for_each(node.pinned, rescale); });
    if (scenario.keys.highestPinned() != nullptr) {
        std::vector<ListedKey> listed = scenario.keys.listed();
        for (ListedKey& key : listed) {
            if (key.pinned) {
                rescale(*key.pinned);
            }
        }
        scenario.keys = scenario.keys.withListed(std::move(listed));
    }
}

/// Makes an edit that reaches back to the very beginning.
Draft throughHistory(Draft draft, const std::function<void(Scenario&)>& edit) {
    const std::size_t hidden = draft.scenario.history.size();
    Scenario story = withHistoryShown(std::move(draft.scenario));
    edit(story);
    return {withHistoryHidden(std::move(story), hidden), draft.step};
}

/// Whether a cluster's members and settings alone give the state that some steps led to, colours included.
bool needsNoHistory(const Cluster& cluster) {
    return cluster.idCount() == cluster.liveCount() && !cluster.traits().dependsOnHistory &&
           !cluster.traits().hasTraffic;
}

/// The current step, if it is of this kind, has no note and is the last.
template <typename Kind>
const Kind* amendable(const Draft& draft) {
    const Steps& steps = draft.scenario.steps;
    return draft.step > 0 && draft.step == steps.size() && !draft.scenario.script.contains(draft.step)
               ? std::get_if<Kind>(&*steps.back())
               : nullptr;
}

} // namespace

void beginDetour(Scenario& scenario, Scenario original) {
    original.setAside.clear();
    scenario.setAside.push_back(std::move(original));
}

Draft withAnnotation(Draft draft, const Annotation& annotation) {
    draft.scenario.script.erase(draft.step);
    if (annotation != Annotation{}) {
        draft.scenario.script.emplace(draft.step, annotation);
    }
    return draft;
}

Draft withStep(Draft draft, Step step) {
    Scenario& scenario = draft.scenario;
    if (draft.step < scenario.steps.size() && *scenario.steps[draft.step] == step) {
        ++draft.step;
        return draft;
    }
    if (draft.step < scenario.steps.size()) {
        beginDetour(scenario, scenario);
    }
    scenario.script.erase(scenario.script.upper_bound(draft.step), scenario.script.end());
    scenario.steps.resize(draft.step++);
    scenario.steps.emplace_back(std::move(step));
    return draft;
}

std::size_t commonStepCount(const Steps& original, const Steps& detour) {
    const auto isSamePlace = [](const Shared<Step>& one, const Shared<Step>& other) {
        const auto* set = std::get_if<SetStep>(&*one);
        const auto* otherSet = std::get_if<SetStep>(&*other);
        return one == other ||
               (set != nullptr && otherSet != nullptr && overlap(set->change, otherSet->change));
    };
    return static_cast<std::size_t>(std::ranges::mismatch(original, detour, isSamePlace).in1 -
                                    original.begin());
}

Draft withoutDetour(Draft draft) {
    if (!draft.scenario.setAside.empty()) {
        Scenario original = draft.scenario.setAside.back();
        original.setAside = withDetourKept(draft).scenario.setAside;
        draft.step = std::min(draft.step, commonStepCount(original.steps, draft.scenario.steps));
        draft.scenario = std::move(original);
    }
    return draft;
}

Draft withDetourKept(Draft draft) {
    if (!draft.scenario.setAside.empty()) {
        draft.scenario.setAside.pop_back();
    }
    return draft;
}

Draft startingHere(const Draft& draft) {
    const Cluster cluster(draft.scenario, draft.step);
    bool isPlain = needsNoHistory(cluster);
    for (std::size_t pane = 0; pane < draft.scenario.panes.size(); ++pane) {
        isPlain = isPlain && needsNoHistory(Cluster(paneScenario(draft.scenario, pane), draft.step));
    }
    Scenario scenario =
        withHistoryHidden(withHistoryShown(draft.scenario), draft.scenario.history.size() + draft.step);
    if (isPlain) {
        std::vector<NodeSpec> nodes;
        for (const NodeId id : cluster.members()) {
            nodes.emplace_back(cluster.node(id)).failed = false;
        }
        scenario.nodes = std::move(nodes);
        scenario.settings = cluster.chosenSettings();
        scenario.history.clear();
    }
    return {scenario, 0};
}

Draft withSettings(Draft draft, SettingsChange change) {
    const std::size_t played = draft.scenario.history.size() + draft.step;
    return throughHistory(std::move(draft), [&](Scenario& scenario) {
        for (std::size_t index = played; index-- > 0;) {
            const auto* set = std::get_if<SetStep>(&*scenario.steps[index]);
            // The defaults that come with a rule go where it goes.
            if (set == nullptr ||
                !(change.rule ? set->change.rule.has_value() : overlap(set->change, change))) {
                continue;
            }
            const SettingsChange rest = change.rule ? SettingsChange() : without(change, set->change);
            if (change.space && set->change.space && change.space != set->change.space) {
                rescalePins(scenario, index + 1, *set->change.space, *change.space);
            }
            scenario.steps[index] = Step(SetStep{changed(set->change, without(change, rest)), set->cuts});
            change = rest;
        }
        if (change.space && change.space != scenario.settings.space) {
            rescalePins(scenario, 0, scenario.settings.space, *change.space);
        }
        scenario.settings = changed(scenario.settings, change);
    });
}

Draft withSettingsStep(Draft draft, const SetStep& step) {
    const SettingsChange& change = step.change;
    SettingsChange wanted = change;
    if (const auto* last = amendable<SetStep>(draft);
        last != nullptr && last->cuts == step.cuts && overlap(last->change, change)) {
        wanted = changed(last->change, change);
        draft = withoutStep(std::move(draft));
    }
    const Settings before = Cluster(draft.scenario, draft.step).chosenSettings();
    wanted = difference(before, changed(before, wanted));
    return wanted == SettingsChange{} ? draft : withStep(std::move(draft), SetStep{wanted, step.cuts});
}

Draft withName(Draft draft, const std::string& name, const std::string& newName) {
    const auto rename = [&](std::string& mentioned, const std::vector<Position>*) {
        if (mentioned == name) {
            mentioned = newName;
        }
    };
    return throughHistory(std::move(draft), [&](Scenario& story) {
        changeNodes(story, [&](NodeSpec& node) {
            rename(node.name, nullptr);
            rename(node.replicaOf, nullptr);
        });
        for (Shared<Step>& step : story.steps) {
            changeMentions(step, rename);
        }
        for (auto& [step, annotation] : story.script) {
            annotation = withDatabaseRenamed(*annotation, name, newName);
        }
    });
}

Draft withRacks(Draft draft, const std::map<std::string, std::string>& rackByName) {
    const auto assign = [&](NodeSpec& node) {
        if (const auto found = rackByName.find(node.name); found != rackByName.end()) {
            node.rack = found->second;
        }
    };
    return throughHistory(std::move(draft), [&](Scenario& story) {
        changeNodes(story, assign);
        for (Shared<Step>& step : story.steps) {
            if (const auto* added = std::get_if<AddStep>(&*step)) {
                AddStep assigned = *added;
                std::ranges::for_each(assigned.nodes, assign);
                step = Step(assigned);
            }
        }
    });
}

Draft withPinnedTokens(Draft draft, const std::vector<NodeEdit>& edits) {
    if (isBuilding(draft)) {
        changeNodes(draft.scenario, [&](NodeSpec& node) {
            if (const auto edit = std::ranges::find(edits, node.name, &NodeEdit::name); edit != edits.end()) {
                node.pinned = edit->pinned.value();
            }
        });
        return draft;
    }
    if (edits.size() == 1 && edits.front().pinned) {
        const NodeEdit& edit = edits.front();
        if (const auto* added = amendable<AddStep>(draft); added != nullptr && added->nodes.size() == 1 &&
                                                           added->nodes.front().name == edit.name &&
                                                           !added->nodes.front().pinned.empty()) {
            NodeSpec node = added->nodes.front();
            node.pinned = *edit.pinned;
            return withStep(withoutStep(std::move(draft)), joining(node));
        }
        if (const auto* last = amendable<EditStep>(draft); last != nullptr && last->edits.size() == 1) {
            const NodeEdit& earlier = last->edits.front();
            if (earlier.name == edit.name && !earlier.weight && earlier.pinned && !earlier.pinned->empty()) {
                draft = withoutStep(std::move(draft));
            }
        }
    }
    return withStep(std::move(draft), EditStep{edits});
}

Draft withTokensReleased(Draft draft) {
    if (draft.step == 0 && draft.scenario.history.empty()) {
        changeNodes(draft.scenario, [](NodeSpec& node) { node.pinned.clear(); });
        return draft;
    }
    const Cluster cluster(draft.scenario, draft.step);
    EditStep release;
    for (const NodeId id : cluster.members()) {
        if (!cluster.node(id).pinned.empty()) {
            release.edits.push_back({.name = cluster.node(id).name, .pinned = std::vector<Position>{}});
        }
    }
    return release.edits.empty() ? draft : withStep(std::move(draft), release);
}

Draft asOpened(const Scenario& scenario) {
    return {scenario, scenario.hasOwnScript() ? 0 : scenario.steps.size()};
}

} // namespace ringlab
