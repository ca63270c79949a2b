#pragma once

#include "core/traffic/live_figures.h"

namespace ringlab {

/// Refuses a prediction whose right answer could not be found.
void checkPrediction(const Prediction& prediction);

/// Nothing where the step lacks the figure.
std::optional<AnswerKey> answerKeyOf(const Prediction& prediction, const PlayedStep& step);

} // namespace ringlab
