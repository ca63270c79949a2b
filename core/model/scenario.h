#pragma once

#include "core/base/shared.h"
#include "core/base/wide_number.h"
#include "core/model/annotation.h"
#include "core/model/key_set.h"
#include "core/model/settings.h"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace ringlab {

/// Redis slots, both ends included.
struct SlotRange {
    std::uint32_t first = 0;
    std::uint32_t last = 0;

    bool operator==(const SlotRange&) const = default;
};

/// A physical database as a scenario describes it.
struct NodeSpec {
    std::string name;
    double weight = 1;
    /// Hand-placed tokens. Without any, the settings make them.
    std::vector<Position> pinned;
    std::string rack;
    std::string datacenter;
    bool failed = false;

    // What only one real system reads.
    std::vector<WideNumber> cassandraTokens;
    std::vector<SlotRange> slots;
    std::string replicaOf;
    /// HAProxy's, or 0.
    std::uint32_t serverId = 0;

    bool operator==(const NodeSpec&) const = default;
};

struct NodeEdit {
    std::string name;
    std::optional<double> weight;
    /// An empty list releases the hand-placed tokens.
    std::optional<std::vector<Position>> pinned;
    std::optional<std::vector<WideNumber>> cassandraTokens;

    bool releasesTokens() const {
        return (pinned && pinned->empty()) || (cassandraTokens && cassandraTokens->empty());
    }
    bool operator==(const NodeEdit&) const = default;
};

struct AddStep {
    NodeSpec node;

    bool operator==(const AddStep&) const = default;
};

enum class StatusChange { Fail, Recover, Remove };

/// The same thing happening to one or several nodes at once.
struct StatusStep {
    StatusChange change = StatusChange::Fail;
    std::vector<std::string> names;
    /// Instead of names: every node of this rack that the change can happen to.
    std::string rack;

    bool operator==(const StatusStep&) const = default;
};

struct EditStep {
    std::vector<NodeEdit> edits;

    bool operator==(const EditStep&) const = default;
};

struct SetStep {
    SettingsChange change;

    bool operator==(const SetStep&) const = default;
};

struct RepairStep {
    bool operator==(const RepairStep&) const = default;
};

/// Changes nothing: a place for a note or a question.
struct PauseStep {
    bool operator==(const PauseStep&) const = default;
};

using Step = std::variant<AddStep, StatusStep, EditStep, SetStep, RepairStep, PauseStep>;
using Steps = std::vector<Shared<Step>>;

inline bool isStatusStep(const Step& step, StatusChange change) {
    const auto* status = std::get_if<StatusStep>(&step);
    return status != nullptr && status->change == change;
}

/// False for a failure, a pause, and a change to only the traffic or the chart: data stays where it is.
bool handsDataOver(const Step& step);

/// A starting cluster and what happens to it. Everything that Ringlab shows is computed from this value.
struct Scenario {
    Settings settings = defaultSettings;
    Shared<std::vector<NodeSpec>> nodes;
    KeySet keys;
    Steps steps;
    /// For a comparison, each pane's own settings. The rest, and all the steps, they share.
    std::vector<SettingsChange> panes;
    LocalText title;
    /// By step number, 0 being the start. Only steps that have something to say are here.
    std::map<std::size_t, Shared<Annotation>> script;
    /// During a detour, the scenario as it was before; one more for each detour within it. They have none
    /// themselves.
    std::vector<Scenario> setAside;

    Annotation annotation(std::size_t step) const {
        return script.contains(step) ? *script.at(step) : Annotation{};
    }

    bool operator==(const Scenario&) const = default;
};

/// The scenario as one pane of its comparison plays it.
Scenario paneScenario(const Scenario& scenario, std::size_t pane);

/// The mode of traffic at the start and after each step.
std::vector<TrafficMode> modesUpTo(const Scenario& scenario, std::size_t last);

/// How many states, the start included, two scenarios have in common before they part.
std::size_t sharedStateCount(const Scenario& first, const Scenario& second);

/// How many steps two timelines have in common before they part.
std::size_t sharedStepCount(const Steps& first, const Steps& second);

} // namespace ringlab
