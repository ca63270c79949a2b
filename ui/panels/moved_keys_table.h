#pragma once

#include "ui/document/workspace.h"

#include <QTableView>

namespace ringlab {

/// The keys that changed owner in the step on show, with from and to. It is sorted in the background.
class MovedKeysTable : public QTableView {
public:
    explicit MovedKeysTable(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    class Model;

    void refresh();

    Workspace& workspace_;
    Model* model_;
    BackgroundWorker worker_;
};

} // namespace ringlab
