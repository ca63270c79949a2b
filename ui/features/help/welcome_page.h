#pragma once

#include "ui/widgets/dialogs.h"

namespace ringlab {

/// The first screen: what consistent hashing is, and two ways to begin.
QWidget* makeWelcomePage(const Next& startLesson, const Next& startPlaying);

} // namespace ringlab
