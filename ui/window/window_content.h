#pragma once

#include "ui/document/commands.h"
#include "ui/features/databases/questions.h"
#include "ui/features/files/scenario_files.h"
#include "ui/widgets/actions.h"

#include <QWidget>

class QMainWindow;

namespace ringlab {

class Panels;
class PictureView;
struct Pointed;

/// Chooses the panels that suit the window, and connects each action to what it does. It holds all of the
/// window's text and none of its work, so a change of language simply makes a new one.
class WindowContent : public QWidget {
    Q_OBJECT

public:
    WindowContent(QMainWindow& window, Workspace& workspace, ScenarioFiles& files);
    ~WindowContent() override;

    PictureView* activePicture() const;
    /// Shows the first screen, in place of the charts.
    void welcome();

Q_SIGNALS:
    void languageChosen(const QString& code);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrangeFor(QSize room);
    void rearrangeSoon();
    void announceScene() const;
    void on(QAction* action, const std::function<void()>& perform);
    void connectFileActions();
    void connectEditActions();
    void connectStepActions();
    void connectViewActions();
    void connectClassActions();
    /// These three are in authoring.cpp.
    void connectAuthoringActions();
    void connectPresentingActions();
    void offerMarksAndRanges(QMenu& menu, const Pointed& pointed);

    void listLessons(QMenu& menu);
    void listLanguages(QMenu& menu);
    void showContextMenu(QPoint screenPoint, const Pointed& pointed);

    void showStatus();
    void zoom(int direction);

    void useTheme(const Theme& theme);

    QMainWindow& window_;
    Workspace& workspace_;
    ScenarioFiles& files_;
    Commands commands_;
    Questions questions_;
    Actions actions_;
    Panels* panels_ = nullptr;
    enum class Arrangement { Wide, Narrow, Teacher };
    Arrangement arrangement_ = Arrangement::Wide;
    bool isWelcoming_ = false;
};

} // namespace ringlab
