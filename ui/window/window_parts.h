#pragma once

#include "ui/document/commands.h"
#include "ui/window/actions.h"

class QMenu;
class QMenuBar;

/// The arrangement of the window's menus, bars and side panels. What they do is wired in MainWindow.
namespace ringlab {

/// Returns the menu of recent files, for filling when it opens.
QMenu* fillMenuBar(QMenuBar& bar, const Actions& actions);

/// A right-click menu: what applies to the selected databases, or else to the cluster.
void fillContextMenu(QMenu& menu, const Actions& actions, Workspace& workspace, bool onDatabase);

QWidget* makeToolBar(const Actions& actions, Workspace& workspace, Commands& commands);
/// The database list, the settings and "Find a key", in a column that scrolls if it must.
QWidget* makeControlPanel(Workspace& workspace, QWidget* databases, QWidget* settings, QWidget* find);
/// The charts and figures, and the moved keys a tab away.
QWidget* makeResultsPanel(Workspace& workspace);

} // namespace ringlab
