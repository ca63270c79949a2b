#include "ui/features/files/scenario_files.h"

#include "core/base/text.h"
#include "core/io/file_io.h"
#include "core/io/scenario_file.h"
#include "ui/document/lessons.h"
#include "ui/features/import/import_dialog.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/widgets/waiting.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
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
        return guessKind(viewOf(text)) ? std::optional(std::move(text)) : std::nullopt;
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

void noteRecent(const QString& path) {
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentKey, paths.mid(0, mostRecent));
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
    if (mayDiscard()) {
        workspace_.document().replace(startingScenario());
    }
}

void ScenarioFiles::chooseAndOpen() {
    const QString path =
        QFileDialog::getOpenFileName(window_, Text::tr("Open a scenario"), folder(),
                                     Text::tr("Ringlab scenarios (*.ringlab);;All files (*)"));
    if (!path.isEmpty()) {
        open(path);
    }
}

void ScenarioFiles::open(const QString& path) {
    try {
        if (const std::optional<QByteArray> text = importableText(path)) {
            offerImport(*text);
            return;
        }
        if (!path.startsWith(lessonPrefix)) {
            openFile(path);
        } else if (const Scenario lesson = loadLesson(path.mid(lessonPrefix.size())); mayDiscard()) {
            workspace_.document().replace(lesson, {}, path.mid(lessonPrefix.size()));
        }
    } catch (const Refusal& refusal) {
        // The file's drive may be gone, but not the work on it.
        const bool isBack =
            !workspace_.document().isModified() && recover(QFileInfo(path).absoluteFilePath(), {});
        showRefusal(window_,
                    isBack ? Text::tr("The file was not opened, but your unsaved work on it is back.")
                           : Text::tr("The file was not opened."),
                    refusal);
    }
}

void ScenarioFiles::openFile(const QString& path) {
    Document& document = workspace_.document();
    SourceFile file{QFileInfo(path).absoluteFilePath()};
    Scenario scenario;
    const auto load = [&] {
        waitWhile(window_, Text::tr("Opening…"), [&] {
            file.fingerprint = fingerprintOf(path);
            scenario = loadScenario(path);
        });
    };
    // Read first, so that nobody is asked to discard work for a file that will not open.
    load();
    const bool wasModified = document.isModified();
    if (!mayDiscard()) {
        return;
    }
    // The answer may have been to save over this very file.
    if (wasModified && QFileInfo(path) == QFileInfo(document.file().path)) {
        load();
    }
    recovery_.forget();
    if (!recover(file.path, scenario)) {
        document.replace(scenario, file);
    }
    noteRecent(file.path);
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
    ImportDialog(workspace_, utf8, folder(), window_).exec();
}

void ScenarioFiles::importFrom(const QMimeData& data) {
    // A question asked inside a drop would freeze the program that it came from.
    QMetaObject::invokeMethod(
        window_,
        [this, path = data.urls().value(0).toLocalFile(), text = data.text().toUtf8()] {
            if (path.isEmpty()) {
                offerImport(text);
            } else {
                open(path);
            }
        },
        Qt::QueuedConnection);
}

bool ScenarioFiles::save() {
    const SourceFile file = workspace_.document().file();
    if (file.path.isEmpty()) {
        return saveAs();
    }
    QString onDisk;
    waitWhile(window_, Text::tr("Saving…"), [&] { onDisk = fingerprintOf(file.path); });
    if (onDisk.isEmpty() || onDisk == file.fingerprint) {
        return saveTo(file.path);
    }
    QMessageBox box(QMessageBox::Warning, QStringLiteral("Ringlab"), {}, QMessageBox::Cancel, window_);
    box.setTextFormat(Qt::PlainText);
    box.setText(
        Text::tr("“%1” has changed on disk since you opened or saved it. Replacing it loses those changes.")
            .arg(QFileInfo(file.path).fileName()));
    const QPushButton* replace =
        named(box.addButton(Text::tr("Replace"), QMessageBox::DestructiveRole), "replace");
    QPushButton* elsewhere = box.addButton(Text::tr("Save &as…"), QMessageBox::AcceptRole);
    box.setDefaultButton(elsewhere);
    box.exec();
    return box.clickedButton() == replace ? saveTo(file.path) : box.clickedButton() == elsewhere && saveAs();
}

bool ScenarioFiles::saveAs() {
    const QString path =
        askWhereToSave(window_, Text::tr("Save the scenario"), QDir(folder()).filePath(name()),
                       Text::tr("Ringlab scenarios"), QStringLiteral("ringlab"));
    return !path.isEmpty() && saveTo(path);
}

bool ScenarioFiles::saveTo(const QString& path) {
    Document& document = workspace_.document();
    document.finishDrag();
    const Scenario scenario = document.scenario();
    SourceFile file{QFileInfo(path).absoluteFilePath()};
    try {
        waitWhile(window_, Text::tr("Saving…"), [&] {
            saveScenario(scenario, path);
            file.fingerprint = fingerprintOf(path);
        });
    } catch (const Refusal& refusal) {
        showRefusal(window_,
                    Text::tr("The scenario was not saved. It is still open, and any old file is unchanged."),
                    refusal);
        return false;
    }
    document.markSaved(scenario, file);
    noteRecent(file.path);
    return true;
}

bool ScenarioFiles::mayDiscard() {
    if (!workspace_.document().isModified()) {
        return true;
    }
    QMessageBox box(QMessageBox::Question, QStringLiteral("Ringlab"), {},
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
    box.setTextFormat(Qt::PlainText);
    box.setText(Text::tr("Save the changes to “%1”?").arg(name()));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool ScenarioFiles::mayClose() {
    const bool isSafe = mayDiscard();
    if (isSafe) {
        recovery_.forget();
    }
    return isSafe;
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
