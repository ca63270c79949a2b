#include "ui/window/main_window.h"

#include "core/base/text.h"
#include "ui/experiments/experiment_dialog.h"
#include "ui/export/export_dialog.h"
#include "ui/panels/compare_view.h"
#include "ui/panels/database_list.h"
#include "ui/panels/find_panel.h"
#include "ui/panels/keys_dialog.h"
#include "ui/panels/picture_view.h"
#include "ui/panels/plain_widgets.h"
#include "ui/panels/settings_panel.h"
#include "ui/panels/strategy_menus.h"
#include "ui/panels/toast.h"
#include "ui/theme/widget_style.h"
#include "ui/window/help.h"
#include "ui/window/timeline_bar.h"
#include "ui/window/window_parts.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace ringlab {
namespace {

constexpr const char* darkThemeKey = "darkTheme";
constexpr const char* geometryKey = "windowGeometry";

QString droppedFile(const QMimeData& data) {
    return data.urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(const Scenario& scenario)
    : workspace_(scenario), commands_(workspace_), questions_(workspace_, commands_, this),
      files_(workspace_, this), actions_(this),
      picture_(named(new PictureView(workspace_, commands_), "picture")) {
    const QSettings settings;
    const bool dark = settings.value(darkThemeKey).toBool();
    // Styling first spares restyling every widget.
    useTheme(dark);
    actions_.darkTheme->setChecked(dark);
    arrangePanels();
    connectFileActions();
    connectEditActions();
    connectStepActions();
    connectViewActions();
    connect(&workspace_.document(), &Document::statusChanged, this, &MainWindow::showStatus);
    showStatus();

    setAcceptDrops(true);
    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    restoreGeometry(settings.value(geometryKey).toByteArray());
    activePicture()->setFocus();
}

MainWindow::~MainWindow() {
    // The panels refer to the members, which would otherwise go first.
    delete takeCentralWidget();
}

void MainWindow::arrangePanels() {
    auto* databases = named(new DatabaseList(workspace_), "databases");
    auto* find = new FindPanel(workspace_);
    stage_ = new QStackedWidget;
    auto* toast =
        new Toast(stage_, [this] { return workspace_.isComparing() ? stage_->width() : picture_->width(); });
    connect(&workspace_, &Workspace::message, toast, &Toast::showMessage);
    connect(&workspace_.document(), &Document::changed, toast, &QWidget::hide);
    connect(actions_.find, &QAction::triggered, find, qOverload<>(&QWidget::setFocus));
    connect(picture_, &PictureView::menuRequested, this, &MainWindow::showContextMenu);
    connect(databases, &QListView::doubleClicked, actions_.rename, &QAction::trigger);
    connect(databases, &QWidget::customContextMenuRequested, this, [this, databases](QPoint point) {
        showContextMenu(databases->viewport()->mapToGlobal(point), true, std::nullopt);
    });

    auto* single = new QWidget;
    auto* pictureAndResults = new QHBoxLayout(single);
    pictureAndResults->setContentsMargins({});
    pictureAndResults->setSpacing(0);
    pictureAndResults->addWidget(picture_, 68);
    pictureAndResults->addWidget(makeResultsPanel(workspace_), 32);
    stage_->addWidget(single);
    connect(&workspace_, &Workspace::sceneChanged, this, &MainWindow::showStage);
    showStage();

    auto* middle = new QHBoxLayout;
    middle->addWidget(
        makeControlPanel(workspace_, databases, new SettingsPanel(workspace_, commands_), find));
    middle->addWidget(stage_, 1);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeToolBar(actions_, workspace_, commands_));
    column->addLayout(middle, 1);
    column->addWidget(new TimelineBar(workspace_, actions_));

    QMenu* recent = fillMenuBar(*menuBar(), actions_);
    fillOnOpening(*recent, [this](QMenu& menu) { files_.listRecent(menu); });
}

void MainWindow::on(QAction* action, const std::function<void()>& perform) {
    connect(action, &QAction::triggered, this, perform);
}

void MainWindow::connectFileActions() {
    on(actions_.newScenario, [this] { files_.startNew(); });
    on(actions_.open, [this] { files_.chooseAndOpen(); });
    on(actions_.save, [this] { files_.save(); });
    on(actions_.saveAs, [this] { files_.saveAs(); });
    on(actions_.exportFigure, [this] { exportFigure(); });
    on(actions_.copy, [this] { copyFigure(); });
    on(actions_.quit, [this] { close(); });
}

void MainWindow::connectEditActions() {
    on(actions_.undo, [this] { workspace_.document().undo(); });
    on(actions_.redo, [this] { workspace_.document().redo(); });
    on(actions_.selectAll, [this] { workspace_.select(workspace_.document().cluster().members()); });
    on(actions_.ownKeys, [this] { askForKeys(this, workspace_, commands_); });
    on(actions_.reshuffle, [this] { commands_.reshuffle(); });
    on(actions_.add, [this] { commands_.addDatabase(); });
    on(actions_.fail, [this] { commands_.changeSelected(StatusChange::Fail); });
    on(actions_.recover, [this] { commands_.changeSelected(StatusChange::Recover); });
    on(actions_.remove, [this] { commands_.changeSelected(StatusChange::Remove); });
    on(actions_.repair, [this] { commands_.repair(); });
    on(actions_.rack, [this] { questions_.askForRack(); });
    on(actions_.dealRacks, [this] { questions_.askForRackCount(); });
    on(actions_.rackAware, [this] { commands_.setRackAware(actions_.rackAware->isChecked()); });
    const auto showRackAware = [this] {
        actions_.rackAware->setChecked(workspace_.document().cluster().settings().rackAware);
    };
    connect(&workspace_.document(), &Document::changed, this, showRackAware);
    showRackAware();
    on(actions_.failRack, [this] { commands_.failRack(); });
    on(actions_.rename, [this] { questions_.askForName(); });
    on(actions_.reweight, [this] { questions_.askForWeight(); });
}

void MainWindow::connectStepActions() {
    const Document& document = workspace_.document();
    on(actions_.play, [this] { workspace_.togglePlaying(); });
    on(actions_.replay, [this] { workspace_.replayStep(); });
    on(actions_.previous,
       [&] { workspace_.showStep(std::max<std::size_t>(document.step(), 1) - 1, Motion::Still); });
    on(actions_.next, [&] { workspace_.showStep(document.step() + 1, Motion::Animated); });
    on(actions_.first, [this] { workspace_.showStep(0, Motion::Still); });
    on(actions_.last, [&] { workspace_.showStep(document.scenario().steps.size(), Motion::Still); });
    on(actions_.goToStep, [this] { questions_.askForStep(); });
    on(actions_.deleteStep, [this] { commands_.deleteStep(); });
    on(actions_.startHere, [this] { commands_.startHere(); });
    on(actions_.leaveDetour, [this] { commands_.leaveDetour(); });
    on(actions_.keepDetour, [this] { commands_.keepDetour(); });
}

void MainWindow::connectViewActions() {
    on(actions_.compare, [this] {
        const Document& document = workspace_.document();
        commands_.compare(document.scenario().panes.empty()
                              ? firstPanes(document.cluster().settings().strategy)
                              : std::vector<SettingsChange>());
    });
    on(actions_.experiments, [this] { ExperimentDialog(workspace_.theme(), this).exec(); });
    on(actions_.zoomIn, [this] { activePicture()->zoomBy(2); });
    on(actions_.zoomOut, [this] { activePicture()->zoomBy(0.5); });
    on(actions_.wholeRing, [this] { workspace_.setZoom({}); });
    on(actions_.darkTheme, [this] {
        useTheme(actions_.darkTheme->isChecked());
        QSettings().setValue(darkThemeKey, actions_.darkTheme->isChecked());
    });
    on(actions_.guide, [this] { showGuide(this); });
    on(actions_.about, [this] { showAbout(this); });
}

void MainWindow::showContextMenu(QPoint screenPoint, bool onDatabase, std::optional<Position> position) {
    QMenu menu(this);
    fillContextMenu(menu, actions_, workspace_, onDatabase);
    if (position) {
        auto* here = new QAction(Text::tr("Add a database &here"), &menu);
        on(here, [this, position] { commands_.addDatabase(position); });
        menu.insertAction(actions_.add, here);
    }
    menu.exec(screenPoint);
}

PictureView* MainWindow::activePicture() const {
    return workspace_.isComparing() ? comparison_->activePicture() : picture_;
}

void MainWindow::showStage() {
    if (workspace_.isComparing() && comparison_ == nullptr) {
        comparison_ = new CompareView(workspace_, commands_, [this](PictureView* picture) {
            connect(picture, &PictureView::menuRequested, this, &MainWindow::showContextMenu);
        });
        stage_->addWidget(comparison_);
    }
    if (const int page = workspace_.isComparing() ? 1 : 0; page != stage_->currentIndex()) {
        stage_->setCurrentIndex(page);
        activePicture()->setFocus();
    }
}

void MainWindow::exportFigure() {
    ExportDialog dialog(workspace_.document().draft(), workspace_.activePane(), workspace_.view(),
                        files_.name(), this);
    connect(&dialog, &ExportDialog::exported, &workspace_, &Workspace::message);
    dialog.exec();
}

void MainWindow::copyFigure() {
    FigureOptions options = ExportPreferences::load().options;
    options.layout = FigureLayout::OneStep;
    options.caption.clear();
    options.zoom = workspace_.view().zoom;
    options.foundKey = workspace_.view().foundKey;
    SceneMaker maker(workspace_.document().scenario());
    try {
        copyToClipboard(Figure(maker, workspace_.document().step(), options));
        Q_EMIT workspace_.message(Text::tr("The picture is on the clipboard."));
    } catch (const Refusal& refusal) {
        Q_EMIT workspace_.message(refusal.message());
    }
}

void MainWindow::useTheme(bool dark) {
    const Theme& theme = dark ? Theme::dark() : Theme::light();
    applyWidgetStyle(theme);
    actions_.tint(theme);
    workspace_.setTheme(theme);
}

void MainWindow::showStatus() {
    const QUndoStack& history = workspace_.document().history();
    actions_.undo->setEnabled(history.canUndo());
    actions_.redo->setEnabled(history.canRedo());
    actions_.undo->setText(history.canUndo() ? Text::tr("&Undo: %1").arg(withoutMnemonics(history.undoText()))
                                             : Text::tr("&Undo"));
    actions_.redo->setText(history.canRedo() ? Text::tr("&Redo: %1").arg(withoutMnemonics(history.redoText()))
                                             : Text::tr("&Redo"));
    // Qt shows a doubled placeholder as it stands.
    setWindowTitle(Text::tr("%1[*] – Ringlab")
                       .arg(files_.name().replace(QStringLiteral("[*]"), QStringLiteral("[*][*]"))));
    setWindowModified(workspace_.document().isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.mayDiscard());
    QSettings().setValue(geometryKey, saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(!droppedFile(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    // A question asked inside the drop would freeze the program that the file came from.
    QMetaObject::invokeMethod(
        this, [this, path = droppedFile(*event->mimeData())] { files_.open(path); }, Qt::QueuedConnection);
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    // Leaving a text box gives the single-letter keys back to the ring.
    if (event->key() == Qt::Key_Escape || event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        activePicture()->setFocus();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

} // namespace ringlab
