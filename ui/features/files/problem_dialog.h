#pragma once

#include "core/model/scenario.h"

#include <functional>

class QString;
class QWidget;

namespace ringlab {

/// Asks for the text of a problem, and says what it understands of it as it is typed.
void askForProblemText(QWidget* parent, const QString& text, std::optional<Space> offered,
                       const std::function<void(const Scenario&)>& take);

} // namespace ringlab
