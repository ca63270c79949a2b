#pragma once

#include "ui/document/commands.h"
#include "ui/widgets/actions.h"

class QBoxLayout;
class QMenu;
class QMenuBar;

/// The arrangement of the menus and the toolbar. What their actions do is wired in WindowContent.
namespace ringlab {

using MenuFiller = std::function<void(QMenu&)>;

/// For the menus that list something, and are filled when they open.
struct MenuFillers {
    MenuFiller recentFiles;
    MenuFiller lessons;
    MenuFiller languages;
    MenuFiller layers;
    MenuFiller nouns;
    MenuFiller settingsModes;
};

QMenuBar* makeMenuBar(const Actions& actions, const MenuFillers& fillers);

/// A right-click menu: what applies to the selected databases, or else to the cluster.
void fillContextMenu(QMenu& menu, const Actions& actions, Workspace& workspace, bool onDatabase);

/// The menus for the rule, Compare and traffic. Their words follow the scenario.
void addRuleButtons(QBoxLayout& row, Workspace& workspace, Commands& commands,
                    const std::function<void()>& reworded);
QWidget* makeToolBar(const Actions& actions, Workspace& workspace, Commands& commands,
                     const MenuFiller& lessons);

} // namespace ringlab
