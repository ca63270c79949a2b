#pragma once

#include "ui/document/commands.h"

#include <QWidget>

namespace ringlab {

/// A form of the options that the rule on show has, other than those with a slider.
QWidget* makeRuleOptions(Workspace& workspace, Commands& commands, QWidget* parent);

} // namespace ringlab
