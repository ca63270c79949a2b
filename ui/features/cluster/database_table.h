#pragma once

#include "ui/document/workspace.h"

class QWidget;

namespace ringlab {

/// Every database with its figures at the step on show, to sort, search and export.
void showDatabaseTable(Workspace& workspace, const QString& folder, QWidget* parent);

} // namespace ringlab
