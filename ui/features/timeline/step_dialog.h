#pragma once

#include "ui/document/commands.h"

class QWidget;

namespace ringlab {

void askToInsertStep(QWidget* parent, Workspace& workspace, Commands& commands);
void askToEditStep(QWidget* parent, Workspace& workspace, Commands& commands);
/// Adds a step as the other commands do, starting from this one.
void askToAddStep(QWidget* parent, Workspace& workspace, const Step& suggestion);

} // namespace ringlab
