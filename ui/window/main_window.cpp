#include "ui/window/main_window.h"

#include "ui/export/export_dialog.h"
#include "ui/panels/database_list.h"
#include "ui/panels/find_panel.h"
#include "ui/panels/keys_dialog.h"
#include "ui/panels/picture_view.h"
#include "ui/panels/plain_widgets.h"
#include "ui/panels/settings_panel.h"
#include "ui/panels/toast.h"
#include "ui/theme/widget_style.h"
#include "ui/window/help.h"
#include "ui/window/timeline_bar.h"
#include "ui/window/window_parts.h"
#include "ui/words/names.h"
#include "ui/words/numbers.h"

#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace ringlab {
namespace {

constexpr const char* darkThemeKey = "darkTheme";
constexpr const char* geometryKey = "windowGeometry";

QString droppedFile(const QMimeData& data) {
    return data.urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(const Scenario& scenario)
    : workspace_(scenario), commands_(workspace_), files_(workspace_, this), actions_(this),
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
    picture_->setFocus();
}

MainWindow::~MainWindow() {
    // The panels refer to the members, which would otherwise go first.
    delete takeCentralWidget();
}

void MainWindow::arrangePanels() {
    auto* databases = named(new DatabaseList(workspace_), "databases");
    auto* find = new FindPanel(workspace_);
    auto* toast = new Toast(picture_);
    connect(&workspace_, &Workspace::message, toast, &Toast::showMessage);
    connect(&workspace_.document(), &Document::changed, toast, &QWidget::hide);
    connect(actions_.find, &QAction::triggered, find, qOverload<>(&QWidget::setFocus));
    connect(picture_, &PictureView::menuRequested, this, &MainWindow::showContextMenu);
    connect(databases, &QListView::doubleClicked, actions_.rename, &QAction::trigger);
    connect(databases, &QWidget::customContextMenuRequested, this, [this, databases](QPoint point) {
        showContextMenu(databases->viewport()->mapToGlobal(point), true, std::nullopt);
    });

    auto* middle = new QHBoxLayout;
    middle->addWidget(makeControlPanel(databases, new SettingsPanel(workspace_, commands_), find));
    middle->addWidget(picture_, 68);
    middle->addWidget(makeResultsPanel(workspace_), 32);
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeToolBar(actions_, workspace_, commands_));
    column->addLayout(middle, 1);
    column->addWidget(new TimelineBar(workspace_, actions_));

    QMenu* recent = fillMenuBar(*menuBar(), actions_);
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { files_.listRecent(*recent); });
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
    on(actions_.rename, [this] { askForName(); });
    on(actions_.reweight, [this] { askForWeight(); });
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
    on(actions_.goToStep, [this] { askForStep(); });
    on(actions_.deleteStep, [this] { commands_.deleteStep(); });
    on(actions_.startHere, [this] { commands_.startHere(); });
    on(actions_.leaveDetour, [this] { commands_.leaveDetour(); });
    on(actions_.keepDetour, [this] { commands_.keepDetour(); });
}

void MainWindow::connectViewActions() {
    on(actions_.zoomIn, [this] { picture_->zoomBy(2); });
    on(actions_.zoomOut, [this] { picture_->zoomBy(0.5); });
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

void MainWindow::askForName() {
    if (const std::optional<NodeId> node = commands_.singleSelection()) {
        askForLine(this, Text::tr("Rename"), Text::tr("The database has this name in every step."),
                   toQString(workspace_.document().cluster().node(*node).name),
                   [&](const QString& name) { commands_.rename(*node, name); });
    }
}

void MainWindow::askForWeight() {
    const std::optional<NodeId> node = commands_.singleSelection();
    if (!node) {
        return;
    }
    const Cluster& cluster = workspace_.document().cluster();
    QLocale locale;
    locale.setNumberOptions(QLocale::RejectGroupSeparator | QLocale::OmitGroupSeparator);
    askForLine(this, Text::tr("Weight"),
               Text::tr("The weight of %1. At 2, it has twice the virtual nodes and twice the fair share.")
                   .arg(nodeName(cluster, *node)),
               locale.toString(cluster.node(*node).weight, 'g', QLocale::FloatingPointShortest),
               [&](const QString& text) {
                   bool isNumber = false;
                   const double weight = locale.toDouble(text, &isNumber);
                   if (!isNumber) {
                       throw Refusal(Text::tr("it must be a number, such as 2 or %1").arg(weightText(0.5)));
                   }
                   commands_.reweight(*node, weight);
               });
}

void MainWindow::askForStep() {
    const std::size_t last = workspace_.document().scenario().steps.size();
    askForLine(this, Text::tr("Go to step"), Text::tr("A step from 0 to %1.").arg(grouped(last)), {},
               [&](const QString& text) {
                   bool isNumber = false;
                   const qulonglong step = QLocale().toULongLong(text, &isNumber);
                   if (!isNumber || step > last) {
                       throw Refusal(Text::tr("there is no such step"));
                   }
                   workspace_.showStep(step, Motion::Still);
               });
}

void MainWindow::exportFigure() {
    ExportDialog dialog(workspace_.document().draft(), workspace_.view(), files_.name(), this);
    connect(&dialog, &ExportDialog::exported, &workspace_, &Workspace::message);
    dialog.exec();
}

void MainWindow::copyFigure() {
    FigureOptions options = ExportPreferences::load().options;
    options.layout = FigureLayout::OneStep;
    options.caption.clear();
    options.zoom = workspace_.view().zoom;
    options.foundKey = workspace_.view().foundKey;
    Replay replay(workspace_.document().scenario());
    try {
        copyToClipboard(Figure(replay, workspace_.document().step(), options));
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
        picture_->setFocus();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

} // namespace ringlab
