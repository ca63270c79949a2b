#pragma once

#include "ui/words/language.h"

namespace ringlab {

/// Names the application and loads its language. Call it once the application object exists.
void prepareApplication(const Language& language);

/// The further set-up that widgets and figures need.
void prepareWidgets();

} // namespace ringlab
