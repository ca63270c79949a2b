#pragma once

#include "ui/document/commands.h"

class QWidget;

namespace ringlab {

/// Lets the user type or paste the scenario's listed keys.
void askForKeys(QWidget* parent, Workspace& workspace, Commands& commands);

} // namespace ringlab
