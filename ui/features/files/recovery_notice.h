#pragma once

#include "ui/features/files/scenario_files.h"

namespace ringlab {

/// A bar that says that unsaved work was brought back, and offers to discard it.
QWidget* makeRecoveryNotice(ScenarioFiles& files, Workspace& workspace, QWidget* parent);

/// A bar that stays while there is unsaved work of which no copy can be kept.
QWidget* makeRecoveryWarning(ScenarioFiles& files, Workspace& workspace, QWidget* parent);

} // namespace ringlab
