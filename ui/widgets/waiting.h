#pragma once

#include "core/base/pieces.h"
#include "ui/document/background_worker.h"
#include "ui/widgets/dialogs.h"

class QProgressBar;

namespace ringlab {

/// Work that the user must wait for.
struct Errand {
    /// Such as "Saving…".
    QString doing;
    Pieces work;
    Next done;
    /// Given the cause.
    TakeText failed;
    bool canBeCancelled = false;
    /// A worker whose things the work uses.
    const BackgroundWorker* ahead = nullptr;
};

/// Quick work is over when this returns. Longer work goes on behind a dialog that shows its progress.
void waitFor(QWidget* parent, Errand errand);
void waitForExport(QWidget* parent, Pieces work, Next done, const BackgroundWorker* ahead = nullptr);

/// A bar that keeps itself up to date with a share from 0 to 1.
QProgressBar* progressBar(const std::function<double()>& progress);

} // namespace ringlab
