#include "ui/window/window_content.h"

#include "core/base/text.h"
#include "core/model/vocabulary.h"
#include "core/rules/rules.h"
#include "ui/document/lessons.h"
#include "ui/features/classroom/check_dialog.h"
#include "ui/features/classroom/exercise_dialog.h"
#include "ui/features/classroom/marking_dialog.h"
#include "ui/features/classroom/note_dialog.h"
#include "ui/features/classroom/worksheet_dialog.h"
#include "ui/features/cluster/database_table.h"
#include "ui/features/cluster/risks_dialog.h"
#include "ui/features/cluster/token_dialog.h"
#include "ui/features/databases/add_dialog.h"
#include "ui/features/experiments/experiment_dialog.h"
#include "ui/features/export/export_dialog.h"
#include "ui/features/help/help.h"
#include "ui/features/help/welcome_page.h"
#include "ui/features/keys/keys_dialog.h"
#include "ui/features/settings/rule_menus.h"
#include "ui/features/stage/layer_menu.h"
#include "ui/features/stage/picture_view.h"
#include "ui/theme/widget_style.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/window/availability.h"
#include "ui/window/bars.h"
#include "ui/window/narrow_panels.h"
#include "ui/window/preferences.h"
#include "ui/window/teacher_panels.h"
#include "ui/window/wide_panels.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMainWindow>
#include <QMenu>

namespace ringlab {

WindowContent::WindowContent(QMainWindow& window, Workspace& workspace, ScenarioFiles& files)
    : QWidget(&window), window_(window), workspace_(workspace), files_(files), commands_(workspace),
      questions_(workspace, commands_, this), actions_(this) {
    // Styling first spares restyling every widget.
    useTheme(preferences::theme());
    actions_.secondScreen->setChecked(preferences::usesSecondScreen());
    arrangeFor(window.size());
    connectFileActions();
    connectEditActions();
    connectStepActions();
    connectViewActions();
    connectClassActions();
    connectAuthoringActions();
    connectPresentingActions();
    connect(&workspace_.document(), &Document::statusChanged, this, &WindowContent::showStatus);
    showStatus();
    const auto update = [this] { showAvailability(actions_, workspace_, commands_); };
    connect(&workspace_.evaluator(), &Evaluator::staleChanged, this, update);
    connect(&workspace_.attention(), &Attention::viewChanged, this, update);
    update();
    const auto followPresentation = [this] {
        actions_.stopPresenting->setEnabled(workspace_.presenter().isPresenting);
        activePicture()->setFocus();
    };
    connect(&workspace_.player(), &Player::presentationChanged, this, followPresentation);
    followPresentation();
    connect(&workspace_.player(), &Player::presentationChanged, this, &WindowContent::rearrangeSoon);
    // Queued, so that whichever panels there are have worded the scene.
    connect(&workspace_.player(), &Player::sceneChanged, this, &WindowContent::announceScene,
            Qt::QueuedConnection);
    connect(&workspace_, &Workspace::message, this, [](const QString& text) { platform().announce(text); });
    announceScene();
}

WindowContent::~WindowContent() {
    // The panels refer to the members, which would otherwise go first.
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void WindowContent::resizeEvent(QResizeEvent* /*event*/) {
    // Not through a layout, which would keep the window from shrinking to where the other panels take over.
    panels_->resize(size());
    rearrangeSoon();
}

void WindowContent::rearrangeSoon() {
    // Queued, because a button of the present panels may be the cause.
    QMetaObject::invokeMethod(this, [this] { arrangeFor(size()); }, Qt::QueuedConnection);
}

void WindowContent::arrangeFor(QSize room) {
    const bool isWide = room.expandedTo(WidePanels::smallestSize(workspace_.presenter())) == room;
    QScreen* const classScreen = workspace_.presenter().isPresenting && actions_.secondScreen->isChecked()
                                     ? platform().classScreen(window_)
                                     : nullptr;
    const Arrangement wanted = classScreen != nullptr ? Arrangement::Teacher
                               : isWide               ? Arrangement::Wide
                                                      : Arrangement::Narrow;
    if (std::exchange(arrangement_, wanted) != wanted || panels_ == nullptr) {
        delete panels_;
        const PanelSources sources{
            workspace_,
            commands_,
            files_,
            actions_,
            {[this](QMenu& menu) { files_.listRecent(menu); }, [this](QMenu& menu) { listLessons(menu); },
             [this](QMenu& menu) { listLanguages(menu); },
             [this](QMenu& menu) { fillLayerMenu(menu, workspace_, commands_); },
             [this](QMenu& menu) { fillNounMenu(menu, workspace_, commands_); },
             [this](QMenu& menu) { fillSettingsModeMenu(menu, workspace_.document()); }},
            std::bind_front(&WindowContent::showContextMenu, this)};
        panels_ = classScreen != nullptr ? new TeacherPanels(sources, *classScreen, this)
                  : isWide               ? static_cast<Panels*>(new WidePanels(sources, this))
                                         : new NarrowPanels(sources, this);
        panels_->resize(room);
        isWelcoming_ = isWelcoming_ && classScreen == nullptr;
        if (isWelcoming_) {
            welcome();
        }
        panels_->show();
        activePicture()->setFocus();
    }
}

void WindowContent::welcome() {
    isWelcoming_ = true;
    const auto leave = [this] {
        isWelcoming_ = false;
        preferences::setWelcomed();
        findChild<QWidget*>(QStringLiteral("welcome"))->hide();
        panels_->showWelcome(nullptr);
        activePicture()->setFocus();
    };
    QWidget* page = makeWelcomePage([this] { files_.open(lessonPrefix + lessonIds().front()); }, leave);
    panels_->showWelcome(page);
    // Whatever the user does first, the page makes way for it.
    connect(&workspace_.document(), &Document::changed, page, leave, Qt::SingleShotConnection);
}

void WindowContent::announceScene() const {
    QStringList parts{activePicture()->accessibleDescription()};
    for (const Paragraph& paragraph :
         workspace_.evaluator().scenes()[workspace_.activePane()]->noteParagraphs(
             workspace_.presenter().isWithheld)) {
        parts << paragraph.text;
    }
    parts << workspace_.guess().verdict();
    parts.removeAll(QString());
    platform().announce(parts.join(u'\n'));
}

void WindowContent::listLessons(QMenu& menu) {
    for (const QString& id : lessonIds()) {
        on(menu.addAction(withoutMnemonics(lessonTitle(id))), [this, id] { files_.open(lessonPrefix + id); });
    }
}

void WindowContent::listLanguages(QMenu& menu) {
    for (const Language& language : languages) {
        QAction* action = menu.addAction(QString::fromUtf8(language.name));
        action->setCheckable(true);
        action->setChecked(currentLanguage() == language.code);
        on(action, [this, language] { Q_EMIT languageChosen(QLatin1String(language.code)); });
    }
}

void WindowContent::on(QAction* action, const std::function<void()>& perform) {
    connect(action, &QAction::triggered, this, perform);
}

void WindowContent::connectFileActions() {
    on(actions_.newScenario, [this] { files_.startNew(); });
    on(actions_.open, [this] { files_.chooseAndOpen(); });
    on(actions_.save, [this] { files_.save(); });
    on(actions_.saveAs, [this] { files_.saveAs(); });
    on(actions_.importText, [this] { files_.offerImport({}); });
    on(actions_.paste, [this] {
        const QMimeData* pasted = QGuiApplication::clipboard()->mimeData();
        if (pasted != nullptr) {
            files_.importFrom(*pasted);
        } else {
            files_.offerImport({});
        }
    });
    on(actions_.exportFigure, [this] { showDialog(new ExportDialog(workspace_, files_.name(), this)); });
    on(actions_.copy, [this] { copyFigure(workspace_, this); });
    on(actions_.copyLink, [this] { files_.copyLink(); });
    actions_.copyLink->setVisible(!platform().publicAddress().isEmpty());
    on(actions_.quit, [this] { window_.close(); });
    actions_.quit->setVisible(platform().canQuit());
}

void WindowContent::connectEditActions() {
    on(actions_.find, [this] {
        if (workspace_.presenter().isPresenting) {
            questions_.askForKey();
        } else {
            panels_->startFinding();
        }
    });
    on(actions_.undo, [this] { workspace_.document().undo(); });
    on(actions_.redo, [this] { workspace_.document().redo(); });
    on(actions_.selectAll,
       [this] { workspace_.attention().select(workspace_.document().cluster().members()); });
    on(actions_.ownKeys, [this] { askForKeys(this, workspace_, commands_); });
    on(actions_.reshuffle, [this] { commands_.reshuffle(); });
    on(actions_.add, [this] { commands_.addDatabase(); });
    on(actions_.addSeveral, [this] { askForNewDatabases(this, workspace_.document().cluster(), commands_); });
    on(actions_.addReplica, [this] { commands_.addReplica(); });
    on(actions_.fail, [this] { commands_.changeSelected(StatusChange::Fail); });
    on(actions_.recover, [this] { commands_.changeSelected(StatusChange::Recover); });
    on(actions_.remove, [this] { commands_.changeSelected(StatusChange::Remove); });
    on(actions_.repair, [this] { commands_.repair(); });
    on(actions_.rack, [this] { questions_.askForRack(); });
    on(actions_.dealRacks, [this] { questions_.askForRackCount(); });
    on(actions_.rackAware, [this] { commands_.setRackAware(actions_.rackAware->isChecked()); });

    on(actions_.failRack, [this] { commands_.failRack(); });

    on(actions_.reweight, [this] { questions_.askForWeight(); });
}

void WindowContent::connectStepActions() {
    const Document& document = workspace_.document();
    on(actions_.play, [this] { workspace_.player().togglePlaying(); });
    on(actions_.replay, [this] { workspace_.player().replayStep(); });
    on(actions_.previous, [this] { workspace_.player().press(Press::Back); });
    on(actions_.next, [this] {
        const Document& shown = workspace_.document();
        const QString lesson = lessonAfter(shown.lesson());
        // A presenter's remote runs on from one lesson into the next, and from a detour back to the script.
        const Onward next = workspace_.presenter().isPresenting && workspace_.playback().time() == 1
                                ? workspace_.player().onward()
                                : Onward::NextStep;
        if (next == Onward::End && !lesson.isEmpty() && !shown.isModified()) {
            files_.open(lessonPrefix + lesson);
        } else if (next == Onward::WayBack) {
            commands_.leaveDetour();
        } else {
            workspace_.player().press(Press::Forward);
        }
    });
    on(actions_.first, [this] { workspace_.player().showStep(0, Motion::Still); });
    on(actions_.last, [&] { workspace_.player().showStep(document.scenario().steps.size(), Motion::Still); });
    on(actions_.goToStep, [this] { questions_.askForStep(); });
    on(actions_.deleteStep, [this] { commands_.deleteStep(); });
    on(actions_.startHere, [this] { commands_.startHere(); });
    on(actions_.leaveDetour, [this] { commands_.leaveDetour(); });
    on(actions_.keepDetour, [this] { commands_.keepDetour(); });
}

void WindowContent::connectViewActions() {
    on(actions_.compare, [this] {
        const Document& document = workspace_.document();
        commands_.compare(document.scenario().panes.empty() ? firstPanes(document.cluster().rule())
                                                            : std::vector<SettingsChange>());
    });
    on(actions_.traffic, [this] {
        const auto mode = static_cast<std::size_t>(workspace_.document().cluster().settings().mode);
        commands_.switchTraffic(static_cast<TrafficMode>((mode + 1) % wordsFor(TrafficMode{}).size()));
    });
    on(actions_.databaseTable, [this] { showDatabaseTable(workspace_, files_.folder(), this); });
    on(actions_.risks, [this] { showRisks(workspace_, this); });
    on(actions_.suggestTokens, [this] { suggestTokens(workspace_, this); });
    on(actions_.experiments, [this] { showDialog(new ExperimentDialog(workspace_.theme(), this)); });
    on(actions_.layers, [this] {
        auto* menu = new QMenu(this);
        fillLayerMenu(*menu, workspace_, commands_);
        showMenu(menu, activePicture()->mapToGlobal(QPoint(12, 12)));
    });
    on(actions_.zoomIn, [this] { zoom(1); });
    on(actions_.zoomOut, [this] { zoom(-1); });
    on(actions_.wholeRing, [this] { workspace_.attention().setZoom({}); });
    const auto toggle = [this](const Theme& theme) {
        preferences::setTheme(&workspace_.theme() == &theme ? Theme::light() : theme);
        useTheme(preferences::theme());
    };
    on(actions_.darkTheme, [toggle] { toggle(Theme::dark()); });
    on(actions_.printTheme, [toggle] { toggle(Theme::print()); });
    connect(actions_.reducedMotion, &QAction::toggled, this, [this](bool reduced) {
        preferences::setReducedMotion(reduced);
        workspace_.playback().setReducedMotion(reduced);
    });
    actions_.reducedMotion->setChecked(preferences::reducedMotion());
    on(actions_.shortcuts, [this] { showShortcuts(this); });
    on(actions_.guide, [this] { showGuide(this); });
    on(actions_.about, [this] { showAbout(this); });
}

void WindowContent::connectClassActions() {
    on(actions_.present, [this] {
        workspace_.player().setPresenting(!workspace_.presenter().isPresenting);
        if (workspace_.presenter().isPresenting) {
            Q_EMIT workspace_.message(Text::tr(
                "Arrows: back and forth · H: hide answers · I: pen · O: pointer · V: layers · Ctrl+F: find · + and −: type size · Esc: leave"));
        }
    });
    on(actions_.stopPresenting, [this] { workspace_.player().setPresenting(false); });
    actions_.hideAnswers->setChecked(workspace_.presenter().hidesAnswers);
    on(actions_.hideAnswers, [this] {
        workspace_.player().setHidesAnswers(actions_.hideAnswers->isChecked());
        Q_EMIT workspace_.message(
            workspace_.presenter().hidesAnswers
                ? Text::tr("From the next step on, the keys wait until you press Right.")
                : Text::tr("Answers are shown at once."));
    });
    on(actions_.note, [this] { askForNote(this, workspace_); });
    on(actions_.insertPause, [this] { commands_.insertPause(); });
    on(actions_.exercises, [this] { showDialog(new ExerciseDialog(workspace_.theme(), this)); });
    on(actions_.makeHomework, [this] { askForHomework(this); });
    on(actions_.markHomework, [this] { showMarking(this); });
    on(actions_.checkProgram, [this] { showProgramCheck(this, workspace_); });
    actions_.checkProgram->setVisible(platform().canRunPrograms());
    on(actions_.glossary, [this] { showGlossary(this); });
    on(actions_.worksheets,
       [this] { askForWorksheets(this, [this](const QString& done) { Q_EMIT workspace_.message(done); }); });
}

void WindowContent::zoom(int direction) {
    if (workspace_.presenter().isPresenting) {
        workspace_.player().enlargeType(direction);
    } else {
        activePicture()->zoomBy(direction > 0 ? 2 : 0.5);
    }
}

void WindowContent::showContextMenu(QPoint screenPoint, const Pointed& pointed) {
    auto* menu = new QMenu(this);
    fillContextMenu(*menu, actions_, workspace_, pointed.isDatabase);
    offerMarksAndRanges(*menu, pointed);
    if (const std::optional<Position> position = pointed.position) {
        auto* here = new QAction(Text::tr("Add a database &here"), menu);
        on(here, [this, position] { commands_.addDatabase(position); });
        menu->insertAction(actions_.add, here);
        if (workspace_.document().scenario().isByHand) {
            auto* key = new QAction(Text::tr("Add a &key here"), menu);
            on(key, [this, position] { commands_.addKey(*position); });
            menu->insertAction(actions_.add, key);
        }
    }
    showMenu(menu, screenPoint);
}

PictureView* WindowContent::activePicture() const {
    return panels_->activePicture();
}

void WindowContent::useTheme(const Theme& theme) {
    actions_.darkTheme->setChecked(theme.isDark);
    actions_.printTheme->setChecked(theme.isPrint);
    applyWidgetStyle(theme);
    actions_.tint(theme);
    workspace_.setTheme(theme);
}

void WindowContent::showStatus() {
    const QUndoStack& history = workspace_.document().history();
    actions_.undo->setEnabled(history.canUndo());
    actions_.redo->setEnabled(history.canRedo());
    actions_.undo->setText(history.canUndo() ? Text::tr("&Undo: %1").arg(withoutMnemonics(history.undoText()))
                                             : Text::tr("&Undo"));
    actions_.redo->setText(history.canRedo() ? Text::tr("&Redo: %1").arg(withoutMnemonics(history.redoText()))
                                             : Text::tr("&Redo"));
    // Qt shows a doubled placeholder as it stands.
    window_.setWindowTitle(Text::tr("%1[*] – Ringlab")
                               .arg(files_.name().replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"))));
    window_.setWindowModified(workspace_.document().isModified());
}

void WindowContent::keyPressEvent(QKeyEvent* event) {
    // The key of an action that is disabled says why.
    for (const QAction* action : actions()) {
        if (!reasonAgainst(action).isEmpty() && action->shortcuts().contains(event->keyCombination())) {
            Q_EMIT workspace_.message(reasonAgainst(action));
            return;
        }
    }
    // Leaving a text box gives the single-letter keys back to the ring.
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        activePicture()->setFocus();
    } else {
        QWidget::keyPressEvent(event);
    }
}

} // namespace ringlab
