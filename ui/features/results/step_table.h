#pragma once

#include "ui/document/workspace.h"

#include <QTableView>

namespace ringlab {

/// A table about the step on show. Its rows are worked out in the background, and only while it can be seen.
class StepTable : public QTableView {
protected:
    StepTable(Workspace& workspace, const QString& title, QString whenEmpty, int rowHeight);

    virtual void clearRows() = 0;
    /// The job's delivery fills the model.
    virtual BackgroundWorker::Job rowsJob() = 0;

    void refresh();
    Workspace& workspace() const { return workspace_; }
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Workspace& workspace_;
    QString whenEmpty_;
    BackgroundWorker worker_;
};

} // namespace ringlab
