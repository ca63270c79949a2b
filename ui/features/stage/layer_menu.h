#pragma once

#include "ui/document/commands.h"

class QMenu;

namespace ringlab {

/// The style and the layers of the picture, each of which switches at once.
void fillLayerMenu(QMenu& menu, Workspace& workspace, Commands& commands);
/// What the machines are called.
void fillNounMenu(QMenu& menu, Workspace& workspace, Commands& commands);

} // namespace ringlab
