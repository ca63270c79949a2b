#pragma once

#include "ui/document/commands.h"

class QWidget;

namespace ringlab {

/// Asks how many databases join, and what they are like.
void askForNewDatabases(QWidget* parent, const Cluster& cluster, Commands& commands);

} // namespace ringlab
