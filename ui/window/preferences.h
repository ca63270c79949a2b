#pragma once

#include "ui/theme/theme.h"
#include "ui/words/language.h"

/// The choices that are remembered between runs.
namespace ringlab::preferences {

const Theme& theme();
void setTheme(const Theme& theme);

bool usesSecondScreen();
void setUsesSecondScreen(bool uses);
bool reducedMotion();
void setReducedMotion(bool reduced);

/// The one last chosen in the window, or else the system's.
/// Whether the user has been past the first screen, or has opened files before there was one.
bool isWelcomed();
void setWelcomed();
Language language();
void setLanguage(const Language& language);

} // namespace ringlab::preferences
