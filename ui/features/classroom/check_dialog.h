#pragma once

#include "ui/document/workspace.h"

class QWidget;

namespace ringlab {

/// Runs the program that the user names through the checks, and draws what it answered.
void showProgramCheck(QWidget* parent, Workspace& workspace);

} // namespace ringlab
