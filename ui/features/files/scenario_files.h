#pragma once

#include "core/studies/homework.h"
#include "ui/document/workspace.h"
#include "ui/features/files/recovery.h"
#include "ui/widgets/dialogs.h"

class QMenu;
class QMimeData;
class QWidget;

namespace ringlab {

/// The scenario that a new window shows.
Scenario startingScenario();

/// New, open and save, with their questions and error messages. None of them loses work unasked.
class ScenarioFiles : public QObject {
    Q_OBJECT

public:
    ScenarioFiles(Workspace& workspace, QWidget* window);

    /// The file's name without its ending, or "Untitled".
    QString name() const;
    QString folder() const;

    void startNew();
    void askForBlankRing();
    void askForProblem(const QString& text = {});
    void chooseAndOpen();
    /// A file that is no scenario is offered for import.
    void open(const QString& path, const Next& opened = [] {});
    /// Opens what the fragment of a link, or a web page, names. Work left unsaved on it comes back instead.
    void follow(const QByteArray& link);
    void copyLink();
    /// Shows what the text would bring in, and asks.
    void offerImport(const QByteArray& utf8);
    /// A dropped or pasted file or text.
    void importFrom(const QMimeData& data);
    void save(const Next& saved = [] {});
    void saveAs(const Next& saved = [] {});
    /// Asks about unsaved work for the last time, and goes on if it is safe to drop the scenario.
    void prepareToClose(const Next& close);
    void listRecent(QMenu& menu);

    /// Brings back the untitled work of a window that was killed. open() does so for a file; this only says
    /// that some is waiting.
    void recoverUntitled();
    /// Whether the user has yet to say what becomes of work that was brought back.
    bool hasRecoveryNotice() const { return hasRecoveryNotice_; }
    /// Why unsaved work cannot be kept, if it cannot.
    const QString& recoveryTrouble() const { return recoveryTrouble_; }
    void keepRecovered() { setRecoveryNotice(false); }
    void discardRecovered();

Q_SIGNALS:
    void homeworkOpened(const ringlab::Homework& homework);
    void recoveryNoticeChanged();

private:
    /// Goes on once the user has said what becomes of any unsaved work.
    void askToDiscard(const Next& discard);
    /// Whatever is on the ring counts as unsaved work.
    void startByHand(const Scenario& problem);
    /// The space of the open scenario, if that is a ring with nothing on it yet.
    std::optional<Space> blankSpace() const;
    void read(const QString& path, const std::function<void(const Scenario&, const SourceFile&)>& take);
    void openFile(const QString& path, const Next& opened);
    void showOpenFailure(const QString& path, const QString& cause);
    /// Shows work that was left behind on a file as a change to it. Says whether there was any.
    bool recover(const QString& path, const Scenario& saved);
    void setRecoveryNotice(bool isShown);
    void askToReplace(const QString& path, const Next& saved);
    void saveTo(const QString& path, const Next& saved);

    Workspace& workspace_;
    QWidget* window_;
    Recovery recovery_;
    bool hasRecoveryNotice_ = false;
    QString recoveryTrouble_;
};

} // namespace ringlab
