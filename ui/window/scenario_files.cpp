#include "ui/window/scenario_files.h"

#include "core/base/text.h"
#include "core/files/file_io.h"
#include "core/files/scenario_file.h"
#include "ui/classroom/lessons.h"
#include "ui/import/import_dialog.h"
#include "ui/panels/plain_widgets.h"

#include <QFileDialog>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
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

QString ScenarioFiles::name() const {
    const QString& path = workspace_.document().path();
    const QString& lesson = workspace_.document().lesson();
    if (!lesson.isEmpty()) {
        return lesson;
    }
    return path.isEmpty() ? Text::tr("Untitled") : QFileInfo(path).completeBaseName();
}

QString ScenarioFiles::folder() const {
    const QString& path = workspace_.document().path();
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
        // Read first, so that nobody is asked to discard work for a file that will not open.
        Scenario scenario = loadScenarioOrLesson(path);
        const bool wasModified = workspace_.document().isModified();
        if (!mayDiscard()) {
            return;
        }
        if (path.startsWith(lessonPrefix)) {
            workspace_.document().replace(scenario, {}, path.mid(lessonPrefix.size()));
            return;
        }
        // The answer may have been to save over this very file.
        if (wasModified && QFileInfo(path) == QFileInfo(workspace_.document().path())) {
            scenario = loadScenario(path);
        }
        workspace_.document().replace(scenario, path);
        noteRecent(workspace_.document().path());
    } catch (const Refusal& refusal) {
        showRefusal(window_, Text::tr("The file was not opened."), refusal);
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
    const QString path = workspace_.document().path();
    return path.isEmpty() ? saveAs() : saveTo(path);
}

bool ScenarioFiles::saveAs() {
    const QString path =
        askWhereToSave(window_, Text::tr("Save the scenario"), QDir(folder()).filePath(name()),
                       Text::tr("Ringlab scenarios"), QStringLiteral("ringlab"));
    return !path.isEmpty() && saveTo(path);
}

bool ScenarioFiles::saveTo(const QString& path) {
    try {
        workspace_.document().saveAs(path);
    } catch (const Refusal& refusal) {
        showRefusal(window_,
                    Text::tr("The scenario was not saved. It is still open, and any old file is unchanged."),
                    refusal);
        return false;
    }
    noteRecent(workspace_.document().path());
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
