#pragma once

#include "core/base/shared.h"
#include "core/base/text.h"
#include "core/base/wide_number.h"
#include "core/model/annotation.h"
#include "core/model/key_set.h"
#include "core/model/settings.h"

#include <algorithm>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace ringlab {

/// Cells of a table, both ends included.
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

    /// Hand-placed tokens in a real system's own numbers.
    std::vector<WideNumber> ownTokens;
    std::vector<SlotRange> slots;
    std::string replicaOf;
    /// The number that a configuration gives it, or 0.
    std::uint32_t id = 0;
    /// A replica that does not take over when its master fails.
    bool neverTakesOver = false;

    bool operator==(const NodeSpec&) const = default;
};

struct NodeEdit {
    std::string name;
    std::optional<double> weight;
    /// An empty list releases the hand-placed tokens.
    std::optional<std::vector<Position>> pinned;
    std::optional<std::vector<WideNumber>> ownTokens;

    bool releasesTokens() const { return (pinned && pinned->empty()) || (ownTokens && ownTokens->empty()); }
    bool operator==(const NodeEdit&) const = default;
};

struct AddStep {
    std::vector<NodeSpec> nodes;

    bool operator==(const AddStep&) const = default;
};

inline AddStep joining(const NodeSpec& node) {
    return {{node}};
}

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
    /// As for a SetStep.
    bool cuts = false;

    bool operator==(const EditStep&) const = default;
};

struct SetStep {
    SettingsChange change;
    /// It shows another design instead of migrating to it: the data starts where it is now placed.
    bool cuts = false;

    bool operator==(const SetStep&) const = default;
};

/// Where keys are kept in order: a new range begins at the key or, given a node, the key's range moves there.
struct RangeStep {
    std::string key;
    std::string to;

    bool splits() const { return to.empty(); }
    bool operator==(const RangeStep&) const = default;
};

struct RepairStep {
    bool operator==(const RepairStep&) const = default;
};

/// Changes nothing: a place for a note or a question.
struct PauseStep {
    bool operator==(const PauseStep&) const = default;
};

using Step = std::variant<AddStep, StatusStep, EditStep, SetStep, RepairStep, PauseStep, RangeStep>;
using Steps = std::vector<Shared<Step>>;

inline bool isStatusStep(const Step& step, StatusChange change) {
    const auto* status = std::get_if<StatusStep>(&step);
    return status != nullptr && status->change == change;
}

inline bool isCut(const Step& step) {
    const auto* set = std::get_if<SetStep>(&step);
    const auto* edited = std::get_if<EditStep>(&step);
    return (set != nullptr && set->cuts) || (edited != nullptr && edited->cuts);
}

/// False for a failure, a pause, and a change to only the traffic or the chart: data stays where it is.
bool handsDataOver(const Step& step);

/// The settings that a user had under a rule before trying another one.
struct RememberedSettings {
    /// From 1, or 0 for the settings that the panes share.
    std::size_t pane = 0;
    SettingsChange settings;

    bool operator==(const RememberedSettings&) const = default;
};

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
    /// Steps that were played before the start. They are never shown, but the start is the state that they
    /// leave.
    Steps history;
    std::vector<RememberedSettings> remembered;
    Layers layers;
    Noun noun = Noun::Databases;
    /// At its start, the mouse builds the ring instead of making steps.
    bool isByHand = false;

    Annotation annotation(std::size_t step) const {
        return script.contains(step) ? *script.at(step) : Annotation{};
    }

    bool hasOwnScript() const {
        return std::ranges::any_of(script, [](const auto& entry) { return entry.second->teaches(); });
    }
    /// Whether it, or what a detour has set aside, has notes to teach from.
    bool hasScript() const { return hasOwnScript() || std::ranges::any_of(setAside, &Scenario::hasScript); }

    bool operator==(const Scenario&) const = default;
};

/// The same story told from the very beginning, with the history as its first steps.
Scenario withHistoryShown(Scenario scenario);
/// The way back: the first so many steps become the history, and their notes go.
Scenario withHistoryHidden(Scenario scenario, std::size_t stepCount);
/// The scenario as one pane of its comparison plays it.
Scenario paneScenario(const Scenario& scenario, std::size_t pane);

/// The mode of traffic at the very beginning, and after each step of the history and those up to the last.
std::vector<TrafficMode> modesUpTo(const Scenario& scenario, std::size_t last);

/// How many states, the start included, two scenarios have in common before they part.
std::size_t sharedStateCount(const Scenario& first, const Scenario& second);

/// How many steps two timelines have in common before they part.
std::size_t sharedStepCount(const Steps& first, const Steps& second);

} // namespace ringlab
