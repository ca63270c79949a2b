#pragma once

#include "ui/document/commands.h"

class QMenu;

namespace ringlab {

/// The style and the layers of the picture, each of which switches at once.
void fillLayerMenu(QMenu& menu, Workspace& workspace, Commands& commands);
/// The same for any layers. Each choice is handed over as a change to them.
void fillLayerMenu(QMenu& menu, const Scene& scene, const Layers& layers,
                   const std::function<void(const Layers&)>& take);
/// What the machines are called.
void fillNounMenu(QMenu& menu, Workspace& workspace, Commands& commands);

} // namespace ringlab
