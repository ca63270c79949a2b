#pragma once

#include "ui/document/workspace.h"

class QWidget;

namespace ringlab {

/// Suggests the tokens for the next database, and adds it if the user agrees.
void suggestTokens(Workspace& workspace, QWidget* parent);

} // namespace ringlab
