#pragma once

#include "ui/document/commands.h"
#include "ui/widgets/actions.h"

namespace ringlab {

/// Disables each action that cannot apply now, with the reason, and hides those that the rule has no use for.
void showAvailability(const Actions& actions, Workspace& workspace, const Commands& commands);

} // namespace ringlab
