#pragma once

#include "ui/document/commands.h"

class QMenu;

namespace ringlab {

/// The three strategies that a class starts with, and the rest under "More".
void fillRuleMenu(QMenu& menu, const Rule& current, const std::function<void(const Rule&)>& pick);

/// Ready-made comparisons, and the way to add a pane or stop.
void fillCompareMenu(QMenu& menu, Workspace& workspace, Commands& commands);

/// The modes of traffic, and what the load chart counts.
void fillTrafficMenu(QMenu& menu, Workspace& workspace, Commands& commands);

/// One pane's strategy and own settings.
void fillPaneMenu(QMenu& menu, Workspace& workspace, Commands& commands, std::size_t pane);

void fillSettingsModeMenu(QMenu& menu, Document& document);

} // namespace ringlab
