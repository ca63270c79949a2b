#pragma once

#include "core/model/cluster.h"
#include "core/model/scenario.h"

#include <map>

namespace ringlab {

/// A scenario and how many of its steps have been played: what an edit starts from and gives.
struct Draft {
    Scenario scenario;
    std::size_t step = 0;

    bool operator==(const Draft&) const = default;
};

/// Adds a step after the current one. If others followed, the scenario is set aside and a detour begins,
/// unless the next one is this very step.
Draft withStep(Draft draft, Step step);

/// Sets an original aside, to go back to.
void beginDetour(Scenario& scenario, Scenario original);

/// Gives the current step a note or a question, or takes them away.
Draft withAnnotation(Draft draft, const Annotation& annotation);

/// How many steps come before a detour. One whose settings were only amended is still the same place in the
/// story.
std::size_t commonStepCount(const Steps& original, const Steps& detour);
/// Ends the innermost detour, by going back to what it set aside or by dropping that.
Draft withoutDetour(Draft draft);
Draft withDetourKept(Draft draft);

/// Makes the current cluster the start, and drops the steps that led to it.
Draft startingHere(const Draft& draft);

/// Changes each setting where it was last set, so that the same steps play under other rules.
/// Pinned positions keep their place on the ring when the space changes.
Draft withSettings(Draft draft, SettingsChange change);

/// Changes settings as a step. Changing the same ones again at once amends that step.
Draft withSettingsStep(Draft draft, const SetStep& step);

/// Renames a database from the start of the scenario to its end.
Draft withName(Draft draft, const std::string& name, const std::string& newName);

/// Puts databases in racks from the start of the scenario to its end. An empty rack name means none.
Draft withRacks(Draft draft, const std::map<std::string, std::string>& rackByName);

/// Places tokens by hand. Moving the same node's tokens again at once amends that step.
Draft withPinnedTokens(Draft draft, const std::vector<NodeEdit>& edits);

/// Lets the settings make every node's tokens again.
Draft withTokensReleased(Draft draft);

/// At its last step or, if it has a script, at its start.
Draft asOpened(const Scenario& scenario);

} // namespace ringlab
