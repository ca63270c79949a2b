#pragma once

#include "ui/document/commands.h"

class QWidget;

namespace ringlab {

// What a teacher is asked while making a figure.

void askForCallout(QWidget* parent, Commands& commands, const Mark& thing);
/// The name and the position of a database or a key that was placed by hand.
void askForPlace(QWidget* parent, Workspace& workspace, Commands& commands, const Mark& thing);
void askForScan(QWidget* parent, Workspace& workspace, Commands& commands);

} // namespace ringlab
