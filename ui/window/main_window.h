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

    /// For a start with no file: brings back unsaved work, or else greets a new user.
    void begin();

protected:
    void closeEvent(QCloseEvent* event) override;

    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeContent();
    void showHomework(const Homework& homework);
    void changeLanguage(const QString& code);
    void followNoun();
    void reword(const std::function<void()>& change);

    Workspace workspace_;
    ScenarioFiles files_;
    /// The question about unsaved work.
    bool hasAnswered_ = false;
};

} // namespace ringlab
