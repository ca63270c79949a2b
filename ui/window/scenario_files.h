#pragma once

#include "ui/document/workspace.h"

class QMenu;
class QMimeData;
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
    /// A file that is no scenario is offered for import.
    void open(const QString& path);
    /// Shows what the text would bring in, and asks.
    void offerImport(const QByteArray& utf8);
    /// A dropped or pasted file or text.
    void importFrom(const QMimeData& data);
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
