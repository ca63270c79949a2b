#pragma once

#include "core/model/editing.h"

#include <QString>

namespace ringlab {

// Changes in the middle of a timeline. Each step keeps its notes, and the later steps stay.

/// After the current step.
Draft withStepInserted(Draft draft, Step step);
/// These need a current step that is not the start.
Draft withStepReplaced(Draft draft, Step step);
/// A copy of a step that adds databases adds as many more.
Draft withStepDuplicated(Draft draft);
/// Makes it the step of this number, from 1.
Draft withStepMoved(Draft draft, std::size_t number);
/// Drops the current step, if there is one.
Draft withoutStep(Draft draft);

/// Ends the innermost detour by putting its steps before those that it set aside.
Draft withDetourInserted(Draft draft);

/// The first step that cannot be played, from 1, and why.
struct ImpossibleStep {
    std::size_t number = 0;
    QString cause;
};
std::optional<ImpossibleStep> firstImpossibleStep(const Scenario& scenario);

} // namespace ringlab
