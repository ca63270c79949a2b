#pragma once

#include "ui/document/workspace.h"

class QWidget;

namespace ringlab {

/// Lists the databases that must not fail together. A click on a row plays that failure.
void showRisks(Workspace& workspace, QWidget* parent);

} // namespace ringlab
