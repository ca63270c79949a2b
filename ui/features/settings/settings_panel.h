#pragma once

#include "ui/document/commands.h"

#include <QWidget>

class QCheckBox;

class QLabel;
class QPushButton;
class QToolButton;
class QVBoxLayout;

namespace ringlab {

/// The sliders, the ring's rules behind a fold, and notices where a control cannot do what it seems to.
class SettingsPanel : public QWidget {
public:
    SettingsPanel(Workspace& workspace, Commands& commands);

private:
    struct Notice {
        QWidget* box = nullptr;
        QLabel* text = nullptr;
    };

    void addButtons(QVBoxLayout& layout);
    void addRules(QVBoxLayout& layout);
    Notice addNotice(QVBoxLayout& layout, const char* name, const QString& remedy,
                     const std::function<void()>& apply);

    void showSettings();
    void showNotices();

    Workspace& workspace_;
    Commands& commands_;
    QCheckBox* sloppy_ = nullptr;
    QPushButton* reshuffle_ = nullptr;
    QToolButton* fold_ = nullptr;

    Notice pins_;
    Notice collisions_;
    Notice unmetWishes_;
};

} // namespace ringlab
