#pragma once

#include "ui/figures/drawing_file.h"

#include <QStringList>

class QWidget;

namespace ringlab {

/// Asks before an export replaces files that the user did not name.
bool confirmReplacing(QWidget* parent, const QStringList& files);

/// Runs an export under a progress dialog that can cancel it, shows any refusal, and says whether it
/// finished.
bool exportWithProgress(QWidget* parent, const std::function<void(const ExportProgress&)>& write);

} // namespace ringlab
