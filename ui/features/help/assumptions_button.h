#pragma once

#include "ui/document/workspace.h"

class QPushButton;

namespace ringlab {

/// Opens the assumptions behind the traffic on show.
QPushButton* assumptionsButton(Workspace& workspace);

} // namespace ringlab
