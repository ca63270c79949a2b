#pragma once

#include "core/studies/exercise.h"

#include <QStringList>

namespace ringlab {

QStringList exerciseRules();
QString questionOf(const Exercise& exercise);
/// The answer alone, as a student would write it.
QString answerOf(const Exercise& exercise);
/// The working that leads to the answer.
QString reasonFor(const Exercise& exercise);

/// Whether a step has keys, and few enough to ask about each.
bool hasKeyListing(const Transition& transition);
/// A question about any ring's step that does not give its outcome away.
QString questionAbout(const Transition& transition);

} // namespace ringlab
