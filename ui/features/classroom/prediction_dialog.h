#pragma once

#include "ui/picture/scene.h"

#include <functional>

class QWidget;

namespace ringlab {

/// Says how students answer, in a few words.
QString predictionSummary(const std::optional<Prediction>& prediction);

/// Lets a teacher choose the answer that a step's question takes.
void askForPrediction(QWidget* parent, const ScenePointer& scene, const std::optional<Prediction>& initial,
                      const std::function<void(const std::optional<Prediction>&)>& take);

} // namespace ringlab
