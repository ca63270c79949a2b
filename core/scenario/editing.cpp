#include "core/scenario/editing.h"

#include "core/base/overloaded.h"
#include "core/systems/system.h"
#include "core/timeline/replay.h"

#include <algorithm>
#include <functional>
#include <unordered_set>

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
                              change(added.node.name, &added.node.pinned);
                              change(added.node.replicaOf, nullptr);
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
                          [](auto&) {}},
               step);
    if (step != *shared) {
        shared = std::move(step);
    }
}

void rescalePins(Scenario& scenario, Space from, Space to) {
    const auto rescale = [&](Position& position) {
        position = std::min(to.last(), to.nearest(std::min(from.turnOf(position), to.turnOf(to.last()))));
    };
    changeNodes(scenario, [&](NodeSpec& node) { std::ranges::for_each(node.pinned, rescale); });
    for (Shared<Step>& step : scenario.steps) {
        if (const auto* set = std::get_if<SetStep>(&*step); set != nullptr && set->change.space) {
            break;
        }
        changeMentions(step, [&](std::string&, std::vector<Position>* pinned) {
            if (pinned != nullptr) {
                std::ranges::for_each(*pinned, rescale);
            }
        });
    }
    if (scenario.keys.highestPinned() != nullptr) {
        std::vector<ListedKey> listed = scenario.keys.listed();
        for (ListedKey& key : listed) {
            if (key.pinned) {
                rescale(*key.pinned);
            }
        }
        scenario.keys = KeySet(std::move(listed), scenario.keys.generated());
    }
}

/// The current step, if it is of this kind, has no note and is the last.
template <typename Kind>
const Kind* amendable(const Draft& draft) {
    const Steps& steps = draft.scenario.steps;
    return draft.step > 0 && draft.step == steps.size() && !draft.scenario.script.contains(draft.step)
               ? std::get_if<Kind>(&*steps.back())
               : nullptr;
}

/// Moves each annotation to the step that renumber() gives, if it gives one.
void renumberScript(Scenario& scenario,
                    const std::function<std::optional<std::size_t>(std::size_t)>& renumber) {
    std::map<std::size_t, Shared<Annotation>> script;
    for (const auto& [step, annotation] : scenario.script) {
        if (const std::optional<std::size_t> number = renumber(step)) {
            script.emplace(*number, annotation);
        }
    }
    scenario.script = std::move(script);
}

std::string successor(std::string name) {
    if (name.size() == 1 && name[0] >= 'A' && name[0] < 'Z') {
        ++name[0];
        return name;
    }
    const std::size_t firstDigit = name.find_last_not_of("0123456789") + 1;
    if (firstDigit == name.size() || name.size() > 200) {
        return {};
    }
    for (std::size_t digit = name.size(); digit-- > firstDigit;) {
        if (name[digit] != '9') {
            ++name[digit];
            return name;
        }
        name[digit] = '0';
    }
    return name.insert(firstDigit, "1");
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

Draft withPauseInserted(Draft draft) {
    renumberScript(draft.scenario, [&](std::size_t step) { return step > draft.step ? step + 1 : step; });
    draft.scenario.steps.emplace(draft.scenario.steps.begin() + static_cast<std::ptrdiff_t>(draft.step++),
                                 PauseStep{});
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

Draft withoutDetour(Draft draft) {
    if (!draft.scenario.setAside.empty()) {
        Scenario original = draft.scenario.setAside.back();
        original.setAside = withDetourKept(draft).scenario.setAside;
        // A step whose settings were only amended is still the same place in the story.
        const auto isSamePlace = [](const Shared<Step>& one, const Shared<Step>& other) {
            const auto* set = std::get_if<SetStep>(&*one);
            const auto* otherSet = std::get_if<SetStep>(&*other);
            return one == other ||
                   (set != nullptr && otherSet != nullptr && overlap(set->change, otherSet->change));
        };
        const auto parting = std::ranges::mismatch(original.steps, draft.scenario.steps, isSamePlace).in1;
        draft.step = std::min(draft.step, static_cast<std::size_t>(parting - original.steps.begin()));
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

Draft withoutStep(Draft draft) {
    if (draft.step > 0) {
        renumberScript(draft.scenario, [&](std::size_t step) {
            return step == draft.step ? std::nullopt : std::optional(step > draft.step ? step - 1 : step);
        });
        draft.scenario.steps.erase(draft.scenario.steps.begin() + static_cast<std::ptrdiff_t>(--draft.step));
    }
    return draft;
}

Draft startingHere(Draft draft) {
    const Cluster cluster(draft.scenario, draft.step);
    const std::shared_ptr<const State> state =
        cluster.traits().dependsOnHistory
            ? Replay({draft.scenario.settings, draft.scenario.nodes, {}, draft.scenario.steps})
                  .state(draft.step)
            : nullptr;
    std::vector<NodeSpec> nodes;
    for (const NodeId id : cluster.members()) {
        nodes.push_back(cluster.node(id));
        nodes.back().failed = cluster.isFailed(id);
        if (state) {
            state->placement->record(id, nodes.back());
        }
    }
    Scenario& scenario = draft.scenario;
    scenario.steps.erase(scenario.steps.begin(),
                         scenario.steps.begin() + static_cast<std::ptrdiff_t>(draft.step));
    renumberScript(scenario, [&](std::size_t step) {
        return step < draft.step ? std::nullopt : std::optional(step - draft.step);
    });
    scenario.nodes = std::move(nodes);
    scenario.settings = cluster.chosenSettings();
    draft.step = 0;
    return draft;
}

Draft withSettings(Draft draft, const SettingsChange& change) {
    Scenario& scenario = draft.scenario;
    for (std::size_t index = draft.step; index-- > 0;) {
        const auto* set = std::get_if<SetStep>(&*scenario.steps[index]);
        if (set != nullptr && overlap(set->change, change)) {
            scenario.steps[index] = Step(SetStep{changed(set->change, change)});
            return draft;
        }
    }
    if (change.space && change.space != scenario.settings.space) {
        rescalePins(scenario, scenario.settings.space, *change.space);
    }
    scenario.settings = changed(scenario.settings, change);
    return draft;
}

Draft withSettingsStep(Draft draft, const SettingsChange& change) {
    SettingsChange wanted = change;
    if (const auto* last = amendable<SetStep>(draft); last != nullptr && overlap(last->change, change)) {
        wanted = changed(last->change, change);
        draft = withoutStep(std::move(draft));
    }
    const Settings before = Cluster(draft.scenario, draft.step).chosenSettings();
    wanted = difference(before, changed(before, wanted));
    return wanted == SettingsChange{} ? draft : withStep(std::move(draft), SetStep{wanted});
}

Draft withName(Draft draft, const std::string& name, const std::string& newName) {
    const auto rename = [&](std::string& mentioned, const std::vector<Position>*) {
        if (mentioned == name) {
            mentioned = newName;
        }
    };
    changeNodes(draft.scenario, [&](NodeSpec& node) {
        rename(node.name, nullptr);
        rename(node.replicaOf, nullptr);
    });
    for (Shared<Step>& step : draft.scenario.steps) {
        changeMentions(step, rename);
    }
    return draft;
}

Draft withRacks(Draft draft, const std::map<std::string, std::string>& rackByName) {
    const auto assign = [&](NodeSpec& node) {
        if (const auto found = rackByName.find(node.name); found != rackByName.end()) {
            node.rack = found->second;
        }
    };
    changeNodes(draft.scenario, assign);
    for (Shared<Step>& step : draft.scenario.steps) {
        if (const auto* added = std::get_if<AddStep>(&*step)) {
            NodeSpec node = added->node;
            assign(node);
            step = Step(AddStep{node});
        }
    }
    return draft;
}

std::string emptiestRack(const Cluster& cluster, const std::optional<std::string>& datacenter) {
    std::map<std::string, std::size_t> sizes;
    for (const NodeId id : cluster.members()) {
        if (!datacenter || datacenter == cluster.node(id).datacenter) {
            ++sizes[cluster.node(id).rack];
        }
    }
    sizes.erase("");
    return sizes.empty()
               ? ""
               : std::ranges::min_element(sizes, {}, [](const auto& rack) { return rack.second; })->first;
}

bool takesHandPlacing(const Cluster& cluster) {
    return cluster.system() == nullptr || cluster.settings().strategy == Strategy::Cassandra;
}

std::vector<WideNumber> cassandraTokensAt(const Cluster& cluster, const std::vector<Position>& positions,
                                          std::optional<NodeId> node) {
    std::vector<WideNumber> tokens;
    for (std::uint32_t index = 0; index < positions.size(); ++index) {
        const WideNumber own = node && index < cluster.tokenCount(*node)
                                   ? cassandra().valueOf(cluster, {0, *node, index})
                                   : WideNumber();
        tokens.push_back(cassandra().positionOf(cluster.settings(), own) == positions[index]
                             ? own
                             : cassandra().valueAt(cluster.settings(), positions[index]));
    }
    return tokens;
}

Draft withPinnedTokens(Draft draft, const std::vector<NodeEdit>& edits) {
    if (edits.size() == 1 && edits.front().pinned) {
        const NodeEdit& edit = edits.front();
        if (const auto* added = amendable<AddStep>(draft);
            added != nullptr && added->node.name == edit.name && !added->node.pinned.empty()) {
            NodeSpec node = added->node;
            node.pinned = *edit.pinned;
            return withStep(withoutStep(std::move(draft)), AddStep{node});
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
    if (draft.step == 0) {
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

std::string nextFreeName(const Cluster& cluster, const std::string& datacenter) {
    std::string name;
    std::unordered_set<std::string> used;
    for (NodeId id = 0; id < cluster.idCount(); ++id) {
        used.insert(cluster.node(id).name);
        name = datacenter.empty() || cluster.node(id).datacenter == datacenter ? cluster.node(id).name : name;
    }
    // Servers that share a port differ in their hosts.
    std::string port = name.substr(std::min(name.rfind(':'), name.size()));
    const auto hasPort = [&](const std::string& other) { return other.ends_with(port); };
    if (used.size() < 2 || !std::ranges::all_of(used, hasPort) ||
        successor(name.substr(0, name.size() - port.size())).empty()) {
        port.clear();
    }
    name.resize(name.size() - port.size());
    do {
        name = successor(name);
        if (name.empty()) {
            name = "DB " + std::to_string(cluster.idCount() + 1);
        }
    } while (used.contains(name + port));
    return name + port;
}

} // namespace ringlab
