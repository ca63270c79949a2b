#pragma once

#include "ui/document/workspace.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;

namespace ringlab {

/// "Find a key": the lookup of any name, step by step, while the picture draws it.
class FindPanel : public QWidget {
public:
    explicit FindPanel(Workspace& workspace);

    /// What is typed next replaces the name.
    void startTyping();

private:
    void showLookup();

    Workspace& workspace_;
    QLineEdit* name_;
    QLabel* steps_;
    QPushButton* hot_ = nullptr;
};

} // namespace ringlab
