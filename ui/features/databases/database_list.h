#pragma once

#include "ui/document/workspace.h"

#include <QListView>

namespace ringlab {

/// The databases, each with its badge and its keys. Its selection is the workspace's.
class DatabaseList : public QListView {
public:
    explicit DatabaseList(Workspace& workspace);

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    class Model;
    class Delegate;

    void showSelection();

    Workspace& workspace_;
    Model* model_;
    bool isFollowing_ = false;
};

} // namespace ringlab
