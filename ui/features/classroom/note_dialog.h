#pragma once

#include "ui/document/workspace.h"

class QWidget;

namespace ringlab {

/// Lets a teacher write the current step's note, question and answer, with a preview of their live figures.
void askForNote(QWidget* parent, Workspace& workspace);

} // namespace ringlab
