#pragma once

#include "core/studies/exercise.h"

#include <random>

namespace ringlab {

/// An exercise's scenario and subject by chance. It has no outcome and no answer yet, and may be too dull to
/// ask.
Exercise drawExercise(ExerciseKind kind, std::mt19937_64& dice);

} // namespace ringlab
