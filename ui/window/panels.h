#pragma once

#include "ui/features/files/scenario_files.h"
#include "ui/features/stage/ink_layer.h"
#include "ui/window/bars.h"

#include <QWidget>

class QBoxLayout;

namespace ringlab {

class NoteCard;
class PictureView;
class Toast;
struct Pointed;

/// What the panels show and act on. All of it outlives them.
struct PanelSources {
    Workspace& workspace;
    Commands& commands;
    ScenarioFiles& files;
    const Actions& actions;
    MenuFillers menus;
    std::function<void(QPoint, const Pointed&)> showContextMenu;
};

/// One arrangement of everything in the window. It holds no work, so another can take its place at any time.
class Panels : public QWidget {
public:
    virtual PictureView* activePicture() const = 0;
    /// Puts the cursor in the box for finding a key.
    virtual void startFinding() = 0;
    /// Shows the first screen's page or, given null, what it stood in for.
    virtual void showWelcome(QWidget* page) = 0;

    void useInk(InkTool tool);

protected:
    /// What the class sees.
    virtual QWidget* stage() { return this; }

    /// The style sheet must know the name before any part is made.
    Panels(const char* name, PanelSources sources, QWidget* parent)
        : QWidget(parent), sources_(std::move(sources)) {
        setObjectName(QLatin1String(name));
    }

    const PanelSources& sources() const { return sources_; }
    Workspace& workspace() const { return sources_.workspace; }
    PictureView* makePicture();
    void offerMenuOn(PictureView* picture);
    QWidget* makeDatabaseList();
    NoteCard* makeNoteCard();
    void showMessagesIn(Toast* toast);
    void addRecoveryNotices(QBoxLayout& column);

private:
    PanelSources sources_;
    InkLayer* ink_ = nullptr;
};

} // namespace ringlab
