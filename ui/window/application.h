#pragma once

#include "ui/words/language.h"

namespace ringlab {

/// Names the application and loads its language. Call it once the application object exists.
void prepareApplication(const Language& language);

/// Those that a relocatable copy of Ringlab carries. It needs a graphical application object.
void loadBundledFonts();

/// The further set-up that widgets and figures need.
void prepareWidgets();

} // namespace ringlab
