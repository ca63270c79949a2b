#include "core/model/step_editing.h"

#include "core/base/refusal.h"
#include "core/model/cluster.h"
#include "core/model/new_nodes.h"

#include <functional>

namespace ringlab {
namespace {

void renumberScript(Scenario& scenario, const std::function<std::size_t(std::size_t)>& renumber) {
    std::map<std::size_t, Shared<Annotation>> script;
    for (const auto& [step, annotation] : scenario.script) {
        script.emplace(renumber(step), annotation);
    }
    scenario.script = std::move(script);
}

} // namespace

Draft withStepInserted(Draft draft, Step step) {
    renumberScript(draft.scenario,
                   [&](std::size_t number) { return number > draft.step ? number + 1 : number; });
    draft.scenario.steps.emplace(draft.scenario.steps.begin() + static_cast<std::ptrdiff_t>(draft.step++),
                                 std::move(step));
    return draft;
}

Draft withStepReplaced(Draft draft, Step step) {
    draft.scenario.steps.at(draft.step - 1) = std::move(step);
    return draft;
}

Draft withStepDuplicated(Draft draft) {
    Step copy = *draft.scenario.steps.at(draft.step - 1);
    if (auto* added = std::get_if<AddStep>(&copy)) {
        // Names that no later step uses either.
        Cluster everyone(draft.scenario, draft.scenario.steps.size());
        for (NodeSpec& node : added->nodes) {
            node = {.name = nextFreeName(everyone),
                    .weight = node.weight,
                    .rack = node.rack,
                    .datacenter = node.datacenter};
            everyone.apply(joining(node));
        }
    }
    const Annotation annotation = draft.scenario.annotation(draft.step);
    return withAnnotation(withStepInserted(std::move(draft), std::move(copy)), annotation);
}

Draft withStepMoved(Draft draft, std::size_t number) {
    Step step = *draft.scenario.steps.at(draft.step - 1);
    const Annotation annotation = draft.scenario.annotation(draft.step);
    draft = withoutStep(std::move(draft));
    draft.step = number - 1;
    return withAnnotation(withStepInserted(std::move(draft), std::move(step)), annotation);
}

Draft withoutStep(Draft draft) {
    if (draft.step > 0) {
        draft.scenario.script.erase(draft.step);
        renumberScript(draft.scenario,
                       [&](std::size_t number) { return number > draft.step ? number - 1 : number; });
        draft.scenario.steps.erase(draft.scenario.steps.begin() + static_cast<std::ptrdiff_t>(--draft.step));
    }
    return draft;
}

Draft withDetourInserted(Draft draft) {
    if (draft.scenario.setAside.empty()) {
        return draft;
    }
    const Scenario original = draft.scenario.setAside.back();
    Scenario& scenario = draft.scenario;
    for (std::size_t index = commonStepCount(original.steps, scenario.steps); index < original.steps.size();
         ++index) {
        scenario.steps.push_back(original.steps[index]);
        if (original.script.contains(index + 1)) {
            scenario.script.insert_or_assign(scenario.steps.size(), original.script.at(index + 1));
        }
    }
    return withDetourKept(std::move(draft));
}

std::optional<ImpossibleStep> firstImpossibleStep(const Scenario& scenario) {
    Cluster cluster(scenario);
    for (std::size_t index = 0; index < scenario.steps.size(); ++index) {
        try {
            cluster.apply(*scenario.steps[index]);
        } catch (const Refusal& refusal) {
            return ImpossibleStep{index + 1, refusal.cause()};
        }
    }
    return std::nullopt;
}

} // namespace ringlab
