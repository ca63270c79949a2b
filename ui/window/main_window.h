#pragma once

#include "ui/document/commands.h"
#include "ui/window/actions.h"
#include "ui/window/questions.h"
#include "ui/window/scenario_files.h"

#include <QMainWindow>

class QStackedWidget;

namespace ringlab {

class CompareView;
class PictureView;

/// Puts the panels together and connects each action to what it does.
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
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrangePanels();
    void on(QAction* action, const std::function<void()>& perform);
    void connectFileActions();
    void connectEditActions();
    void connectStepActions();
    void connectViewActions();

    void showContextMenu(QPoint screenPoint, bool onDatabase, std::optional<Position> position);
    PictureView* activePicture() const;
    void showStage();
    void exportFigure();
    void copyFigure();
    void useTheme(bool dark);
    void showStatus();

    Workspace workspace_;
    Commands commands_;
    Questions questions_;
    ScenarioFiles files_;
    Actions actions_;
    PictureView* picture_;
    QStackedWidget* stage_ = nullptr;
    /// Made when first needed.
    CompareView* comparison_ = nullptr;
};

} // namespace ringlab
