#pragma once

#include "core/studies/experiment.h"
#include "ui/document/background_worker.h"
#include "ui/figures/drawing_file.h"

#include <QDialog>

class QFormLayout;

namespace ringlab {

/// Picks an experiment, runs it in the background whenever its numbers change, and exports the result.
class ExperimentDialog : public QDialog {
public:
    ExperimentDialog(const Theme& theme, QWidget* parent);

    /// Missing while a run is under way, and after one was cancelled or refused.
    const std::optional<ExperimentResult>& outcome() const { return result_; }

private:
    class FigureView;

    void choose(ExperimentKind kind);
    void run();
    void stop(const QString& message);
    void exportAs(ExportFormat format);

    ExperimentSetup setup_;
    std::optional<ExperimentResult> result_;
    FigureView* view_;
    QFormLayout* form_;

    QPushButton* runOrCancel_;
    QPushButton* export_;
    /// Each run has its own, so that a cancelled one cannot move the bar.
    std::shared_ptr<std::atomic<double>> progress_;

    BackgroundWorker worker_;
};

} // namespace ringlab
