#pragma once

#include "core/model/settings.h"

class QWidget;

namespace ringlab {

/// What can be done in the window, on one screen.
void showGuide(QWidget* parent);
void showAssumptions(QWidget* parent, TrafficMode mode);
void showGlossary(QWidget* parent);
/// Every action of this widget that has a key.
void showShortcuts(QWidget* owner);
void showAbout(QWidget* parent);

} // namespace ringlab
