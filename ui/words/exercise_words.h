#pragma once

#include "core/studies/homework.h"

#include <QStringList>

namespace ringlab {

QString homeworkTitle(const Homework& homework);
QString nameOf(ExerciseKind kind);
/// What a student must know for any of these kinds, each rule once.
QStringList exerciseRules(const std::vector<ExerciseKind>& kinds);
/// The picture in words.
QString setupOf(const Exercise& exercise);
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
