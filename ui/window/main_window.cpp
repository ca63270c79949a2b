#include "ui/window/main_window.h"

#include "ui/features/classroom/homework_page.h"
#include "ui/features/stage/picture_view.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/window/preferences.h"
#include "ui/window/window_content.h"

#include <QCloseEvent>
#include <QLocale>
#include <QMimeData>
#include <QScopedValueRollback>
#include <QSettings>

namespace ringlab {
namespace {

constexpr const char* geometryKey = "windowGeometry";

} // namespace

MainWindow::MainWindow(const Scenario& scenario) : workspace_(scenario), files_(workspace_, this) {
    setMinimumSize(300, 300);
    resizeWithinScreen(*this, {1440, 900});
    restoreGeometry(QSettings().value(geometryKey).toByteArray());
    makeContent();
    // Queued, like a change of language.
    connect(&workspace_.document(), &Document::changed, this, &MainWindow::followNoun, Qt::QueuedConnection);
    followNoun();
    connect(&files_, &ScenarioFiles::homeworkOpened, this, &MainWindow::showHomework);
    const auto fillScreenWhilePresenting = [this] {
        platform().setFullScreen(*this, workspace_.presenter().isPresenting);
    };
    connect(&workspace_.player(), &Player::presentationChanged, this, fillScreenWhilePresenting);
    fillScreenWhilePresenting();
}

MainWindow::~MainWindow() {
    // The panels and dialogs refer to the members, which would otherwise go first.
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

void MainWindow::begin() {
    files_.recoverUntitled();
    if (!workspace_.document().isModified() && !preferences::isWelcomed()) {
        static_cast<WindowContent*>(centralWidget())->welcome();
    }
}

void MainWindow::makeContent() {
    auto* content = new WindowContent(*this, workspace_, files_);
    // Queued, because the menu that asks is part of what gets replaced.
    connect(content, &WindowContent::languageChosen, this, &MainWindow::changeLanguage, Qt::QueuedConnection);
    setCentralWidget(content);
    setAcceptDrops(true);
    content->activePicture()->setFocus();
}

void MainWindow::showHomework(const Homework& homework) {
    auto* page = new HomeworkPage(homework, workspace_.theme());
    delete takeCentralWidget();
    setCentralWidget(page);
    setAcceptDrops(false);
    page->setFocus();
    // Another address brings the whole application back.
    connect(
        &workspace_.document(), &Document::replaced, page, [this] { makeContent(); },
        static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
}

void MainWindow::changeLanguage(const QString& code) {
    const Language language = languageByCode(code).value();
    preferences::setLanguage(language);
    reword([&] { useLanguage(language); });
}

void MainWindow::followNoun() {
    if (const Noun noun = workspace_.document().scenario().noun; noun != nounInUse()) {
        reword([noun] { useNoun(noun); });
    }
}

void MainWindow::reword(const std::function<void()>& change) {
    delete takeCentralWidget();
    workspace_.evaluator().reword(change);
    setLocale(QLocale());
    makeContent();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(hasAnswered_ || !workspace_.document().isModified());
    if (!event->isAccepted()) {
        files_.prepareToClose([this] {
            const QScopedValueRollback answered(hasAnswered_, true);
            close();
        });
    }
    QSettings().setValue(geometryKey, saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls() || event->mimeData()->hasText());
}

void MainWindow::dropEvent(QDropEvent* event) {
    files_.importFrom(*event->mimeData());
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

} // namespace ringlab
