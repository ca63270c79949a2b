#pragma once

#include "ui/document/commands.h"
#include "ui/document/workspace.h"

#include <QTabWidget>

namespace ringlab {

/// The database list, the settings and "Find a key", in a column that scrolls if it must.
QWidget* makeControlPanel(Workspace& workspace, QWidget* databases, QWidget* settings, QWidget* find);

/// The charts and the tables of the step.
QTabWidget* makeResultTabs(Workspace& workspace, Commands& commands);
/// A lesson's note, the charts and figures, and the moved keys a tab away. A presentation keeps the note and
/// one chart.
QWidget* makeResultsPanel(Workspace& workspace, Commands& commands, QWidget* note, QWidget* parent);

} // namespace ringlab
