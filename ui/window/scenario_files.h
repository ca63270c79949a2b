#pragma once

#include "ui/document/workspace.h"

class QMenu;
class QWidget;

namespace ringlab {

/// The scenario that a new window shows.
Scenario startingScenario();

/// New, open and save, with their questions and error messages. None of them loses work unasked.
class ScenarioFiles {
public:
    ScenarioFiles(Workspace& workspace, QWidget* window) : workspace_(workspace), window_(window) {}

    /// The file's name without its ending, or "Untitled".
    QString name() const;

    void startNew();
    void chooseAndOpen();
    void open(const QString& path);
    bool save();
    bool saveAs();

    /// Asks about unsaved work, and says whether it is now safe to drop the scenario.
    bool mayDiscard();

    void listRecent(QMenu& menu);

private:
    bool saveTo(const QString& path);
    QString folder() const;

    Workspace& workspace_;
    QWidget* window_;
};

} // namespace ringlab
