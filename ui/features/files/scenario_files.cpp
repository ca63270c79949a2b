#include "ui/features/files/scenario_files.h"

#include "core/base/text.h"
#include "core/io/file_io.h"
#include "core/io/opening.h"
#include "core/io/problem_text.h"
#include "core/io/problem_wording.h"
#include "core/io/scenario_file.h"
#include "core/model/by_hand.h"
#include "ui/document/lessons.h"
#include "ui/features/files/problem_dialog.h"
#include "ui/features/import/import_dialog.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/widgets/waiting.h"

#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QUrl>

namespace ringlab {
namespace {

constexpr const char* recentKey = "recentFiles";
constexpr qsizetype mostRecent = 8;

QStringList recentFiles() {
    return QSettings().value(recentKey).toStringList();
}

/// Nothing for a lesson, a scenario, or a file whose fault opening it will name.
std::optional<QByteArray> importableText(const QString& path) {
    if (path.startsWith(lessonPrefix) || path.endsWith(u".ringlab", Qt::CaseInsensitive)) {
        return std::nullopt;
    }
    try {
        QByteArray text = readText(path);
        return guessKind(viewOf(text)) != nullptr ? std::optional(std::move(text)) : std::nullopt;
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

void noteRecent(const QString& path) {
    if (!platform().hasLastingPaths()) {
        return;
    }
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentKey, paths.mid(0, mostRecent));
}

TakeText saveFailure(QWidget* window) {
    return [window](const QString& cause) {
        showFailure(window,
                    Text::tr("The scenario was not saved. It is still open, and any old file is unchanged."),
                    cause);
    };
}

} // namespace

Scenario startingScenario() {
    return {.nodes = std::vector<NodeSpec>{{"DB 1"}, {"DB 2"}, {"DB 3"}}, .keys = KeySet({}, 240)};
}

ScenarioFiles::ScenarioFiles(Workspace& workspace, QWidget* window)
    : workspace_(workspace), window_(window), recovery_(workspace.document()) {
    connect(&recovery_, &Recovery::troubleChanged, this, [this](const QString& message) {
        recoveryTrouble_ = message;
        Q_EMIT recoveryNoticeChanged();
    });
    // To go on editing is to keep the work.
    connect(&workspace.document(), &Document::statusChanged, this, [this] {
        const Document& document = workspace_.document();
        setRecoveryNotice(hasRecoveryNotice_ && document.isModified() && document.history().count() == 0);
    });
}

QString ScenarioFiles::name() const {
    const QString& path = workspace_.document().file().path;
    const QString& lesson = workspace_.document().lesson();
    if (!lesson.isEmpty()) {
        return lesson;
    }
    return path.isEmpty() ? Text::tr("Untitled") : QFileInfo(path).completeBaseName();
}

QString ScenarioFiles::folder() const {
    const QString& path = workspace_.document().file().path;
    const QString known = path.isEmpty() ? recentFiles().value(0) : path;
    return known.isEmpty() ? QDir::currentPath() : QFileInfo(known).absolutePath();
}

void ScenarioFiles::startNew() {
    askToDiscard([this] { workspace_.document().replace(startingScenario()); });
}

void ScenarioFiles::askForBlankRing() {
    askForLine(window_, Text::tr("Blank ring"), Text::tr("How many positions does the ring have?"),
               QStringLiteral("100"),
               [this](const QString& text) { startByHand(blankRing(typedSpace(text))); });
}

void ScenarioFiles::askForProblem(const QString& text) {
    askForProblemText(window_, text, blankSpace(), [this](const Scenario& problem) { startByHand(problem); });
}

std::optional<Space> ScenarioFiles::blankSpace() const {
    const Scenario& open = workspace_.document().scenario();
    return open.isByHand && open.nodes->empty() ? std::optional(open.settings.space) : std::nullopt;
}

void ScenarioFiles::startByHand(const Scenario& problem) {
    // Queued, so that the dialog that asked has closed before another asks.
    QMetaObject::invokeMethod(
        this,
        [this, problem] {
            askToDiscard([this, problem] {
                workspace_.document().restore(blankRing(problem.settings.space), {}, problem);
            });
        },
        Qt::QueuedConnection);
}

void ScenarioFiles::chooseAndOpen() {
    platform().askWhichToOpen(window_, Text::tr("Open a scenario"), folder(),
                              Text::tr("Ringlab scenarios (*.ringlab);;All files (*)"),
                              [this](const QString& path) { open(path); });
}

void ScenarioFiles::open(const QString& path, const Next& opened) {
    if (const std::optional<QByteArray> text = importableText(path)) {
        offerImport(*text);
    } else if (!path.startsWith(lessonPrefix)) {
        openFile(path, opened);
    } else {
        try {
            const QString id = path.mid(lessonPrefix.size());
            askToDiscard([this, lesson = loadLesson(id), id, opened] {
                workspace_.document().replace(lesson, {}, id);
                opened();
            });
        } catch (const Refusal& refusal) {
            showOpenFailure(path, refusal.message());
        }
    }
}

void ScenarioFiles::follow(const QByteArray& link) {
    const auto opening = std::make_shared<Opening>();
    const auto read = [=](std::size_t, const Cancellation&) {
        *opening = parseOpening(link);
        if (!opening->lesson.isEmpty()) {
            opening->scenario = loadLesson(opening->lesson);
        }
    };
    const auto show = [this, opening] {
        if (opening->homework) {
            Q_EMIT homeworkOpened(*opening->homework);
            return;
        }
        const Scenario scenario = opening->scenario.value_or(startingScenario());
        recovery_.forget();
        if (!recover({}, scenario)) {
            workspace_.document().replace(scenario, {}, opening->lesson);
            if (opening->step) {
                workspace_.document().goTo(*opening->step, Motion::Still);
            }
        }
    };
    waitFor(window_, {Text::tr("Opening…"),
                      {.compute = read},
                      [this, show] { askToDiscard(show); },
                      [this](const QString& cause) {
                          recover({}, startingScenario());
                          showFailure(window_, Text::tr("The link or page was not opened."), cause);
                      }});
}

void ScenarioFiles::copyLink() {
    // Mail and chat programs cut longer ones.
    constexpr qsizetype longest = 8000;
    const Document& document = workspace_.document();
    const bool isLesson = !document.lesson().isEmpty() && !document.isModified();
    const QString link = platform().publicAddress() + u'#' +
                         QLatin1String(formatOpening(
                             isLesson ? Opening{.lesson = document.lesson(), .step = document.step()}
                                      : Opening{.scenario = document.scenario(), .step = document.step()}));
    if (link.size() > longest) {
        Q_EMIT workspace_.message(
            Text::tr("This scenario is too large for a link. Export it as a web page instead."));
        return;
    }
    QGuiApplication::clipboard()->setText(link);
    Q_EMIT workspace_.message(Text::tr("A link to this step is on the clipboard."));
}

void ScenarioFiles::showOpenFailure(const QString& path, const QString& cause) {
    // The file's drive may be gone, but not the work on it.
    const bool isBack =
        !workspace_.document().isModified() && recover(QFileInfo(path).absoluteFilePath(), {});
    showFailure(window_,
                isBack ? Text::tr("The file was not opened, but your unsaved work on it is back.")
                       : Text::tr("The file was not opened."),
                cause);
}

void ScenarioFiles::read(const QString& path,
                         const std::function<void(const Scenario&, const SourceFile&)>& take) {
    const auto file = std::make_shared<SourceFile>(SourceFile{QFileInfo(path).absoluteFilePath()});
    const auto scenario = std::make_shared<Scenario>();
    const auto load = [=](std::size_t, const Cancellation&) {
        file->fingerprint = fingerprintOf(path);
        *scenario = loadScenario(path);
    };
    waitFor(window_, {Text::tr("Opening…"),
                      {.compute = load},
                      [=] { take(*scenario, *file); },
                      [this, path](const QString& cause) { showOpenFailure(path, cause); }});
}

void ScenarioFiles::openFile(const QString& path, const Next& opened) {
    const auto show = [this, opened](const Scenario& scenario, const SourceFile& file) {
        recovery_.forget();
        if (!recover(file.path, scenario)) {
            workspace_.document().replace(scenario, file);
        }
        noteRecent(file.path);
        opened();
    };
    // Read first, so that nobody is asked to discard work for a file that will not open.
    read(path, [this, path, show](const Scenario& scenario, const SourceFile& file) {
        askToDiscard([=, this, wasModified = workspace_.document().isModified()] {
            // The answer may have been to save over this very file.
            if (wasModified && QFileInfo(path) == QFileInfo(workspace_.document().file().path)) {
                read(path, show);
            } else {
                show(scenario, file);
            }
        });
    });
}

void ScenarioFiles::recoverUntitled() {
    if (recover({}, startingScenario())) {
        return;
    }
    for (const QString& path : recentFiles()) {
        if (recovery_.hasLeftWork(path)) {
            Q_EMIT workspace_.message(
                Text::tr("Unsaved changes to “%1” are waiting. Open it from the recent files.")
                    .arg(QFileInfo(path).fileName()));
            return;
        }
    }
}

bool ScenarioFiles::recover(const QString& path, const Scenario& saved) {
    const std::optional<LeftWork> work = recovery_.claim(path);
    if (!work) {
        return false;
    }
    workspace_.document().restore(saved, {path, work->fingerprint}, work->scenario);
    setRecoveryNotice(workspace_.document().isModified());
    return true;
}

void ScenarioFiles::discardRecovered() {
    Document& document = workspace_.document();
    document.revert(Text::tr("Discard the recovered work"));
    if (recovery_.hasLeftWork(document.file().path)) {
        Q_EMIT workspace_.message(Text::tr(
            "Another window left unsaved changes too. Start Ringlab in the same way again to get them."));
    }
}

void ScenarioFiles::setRecoveryNotice(bool isShown) {
    if (std::exchange(hasRecoveryNotice_, isShown) != isShown) {
        Q_EMIT recoveryNoticeChanged();
    }
}

void ScenarioFiles::offerImport(const QByteArray& utf8) {
    constexpr qsizetype longestProblem = 10'000;
    const QString text = utf8.size() < longestProblem ? QString::fromUtf8(utf8).trimmed() : QString();
    if (!looksLikeProblem(text)) {
        showDialog(new ImportDialog(workspace_, utf8, folder(), window_));
        return;
    }
    try {
        startByHand(parseProblem(text, blankSpace()));
    } catch (const Refusal&) {
        askForProblem(text);
    }
}

void ScenarioFiles::importFrom(const QMimeData& data) {
    // A question asked inside a drop would freeze the program that it came from.
    QMetaObject::invokeMethod(
        window_,
        [this, path = platform().keepDropped(data.urls().value(0).toLocalFile()),
         text = data.text().toUtf8()] {
            if (path.isEmpty()) {
                offerImport(text);
            } else {
                open(path);
            }
        },
        Qt::QueuedConnection);
}

void ScenarioFiles::save(const Next& saved) {
    const SourceFile file = workspace_.document().file();
    if (file.path.isEmpty() || !platform().hasLastingPaths()) {
        saveAs(saved);
        return;
    }
    const auto onDisk = std::make_shared<QString>();
    const auto look = [=](std::size_t, const Cancellation&) { *onDisk = fingerprintOf(file.path); };
    const auto decide = [=, this] {
        if (onDisk->isEmpty() || *onDisk == file.fingerprint) {
            saveTo(file.path, saved);
        } else {
            askToReplace(file.path, saved);
        }
    };
    waitFor(window_, {Text::tr("Saving…"), {.compute = look}, decide, saveFailure(window_)});
}

void ScenarioFiles::askToReplace(const QString& path, const Next& saved) {
    QMessageBox* box = messageBox(
        window_, QMessageBox::Warning,
        Text::tr("“%1” has changed on disk since you opened or saved it. Replacing it loses those changes.")
            .arg(QFileInfo(path).fileName()));
    box->addButton(QMessageBox::Cancel);
    onChoice(box, named(box->addButton(Text::tr("Replace"), QMessageBox::DestructiveRole), "replace"),
             [=, this] { saveTo(path, saved); });
    box->setDefaultButton(box->addButton(Text::tr("Save &as…"), QMessageBox::AcceptRole));
    onChoice(box, box->defaultButton(), [=, this] { saveAs(saved); });
    showDialog(box);
}

void ScenarioFiles::saveAs(const Next& saved) {
    platform().askWhereToSave(window_, Text::tr("Save the scenario"), QDir(folder()).filePath(name()),
                              Text::tr("Ringlab scenarios"), QStringLiteral("ringlab"),
                              [this, saved](const QString& path) { saveTo(path, saved); });
}

void ScenarioFiles::saveTo(const QString& path, const Next& saved) {
    workspace_.document().finishDrag();
    const Scenario scenario = workspace_.document().scenario();
    const auto file = std::make_shared<SourceFile>(SourceFile{QFileInfo(path).absoluteFilePath()});
    const auto write = [=](std::size_t, const Cancellation&) {
        saveScenario(scenario, path);
        file->fingerprint = fingerprintOf(path);
    };
    const auto done = [=, this] {
        workspace_.document().markSaved(scenario, *file);
        noteRecent(file->path);
        saved();
    };
    waitFor(window_, {Text::tr("Saving…"), {.compute = write}, done, saveFailure(window_)});
}

void ScenarioFiles::askToDiscard(const Next& discard) {
    if (!workspace_.document().isModified()) {
        discard();
        return;
    }
    QMessageBox* box =
        messageBox(window_, QMessageBox::Question, Text::tr("Save the changes to “%1”?").arg(name()));
    onChoice(box, box->addButton(QMessageBox::Save), [this, discard] { save(discard); });
    onChoice(box, box->addButton(QMessageBox::Discard), discard);
    box->addButton(QMessageBox::Cancel);
    box->setDefaultButton(QMessageBox::Save);
    showDialog(box);
}

void ScenarioFiles::prepareToClose(const Next& close) {
    askToDiscard([this, close] {
        recovery_.forget();
        close();
    });
}

void ScenarioFiles::listRecent(QMenu& menu) {
    for (const QString& path : recentFiles()) {
        QObject::connect(menu.addAction(withoutMnemonics(QDir::toNativeSeparators(path))),
                         &QAction::triggered, window_, [this, path] { open(path); });
    }
    if (menu.isEmpty()) {
        menu.addAction(Text::tr("No recent files"))->setEnabled(false);
    }
}

} // namespace ringlab
