#pragma once

#include "ui/features/files/scenario_files.h"

#include <QMainWindow>

namespace ringlab {

/// Holds the work, and deals with the window system: size, full screen, closing and dropped files.
class MainWindow : public QMainWindow {
public:
    explicit MainWindow(const Scenario& scenario = startingScenario());
    ~MainWindow() override;

    Workspace& workspace() { return workspace_; }
    ScenarioFiles& files() { return files_; }

protected:
    void closeEvent(QCloseEvent* event) override;

    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeContent();
    void changeLanguage(const QString& code);

    Workspace workspace_;
    ScenarioFiles files_;
    /// The question about unsaved work.
    bool hasAnswered_ = false;
};

} // namespace ringlab
