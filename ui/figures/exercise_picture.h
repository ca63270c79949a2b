#pragma once

#include "core/studies/exercise.h"
#include "ui/picture/picture.h"

namespace ringlab {

/// An exercise's ring with its positions printed: neutral for the question, or in colour with the answer
/// drawn in.
Picture exercisePicture(const Exercise& exercise, QSizeF size, bool showsAnswer);

} // namespace ringlab
