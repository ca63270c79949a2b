#include "core/io/opening.h"
#include "core/io/problem_text.h"
#include "tests/support/scenarios.h"
#include "tests/support/test_application.h"
#include "tests/support/window_driver.h"
#include "ui/document/lessons.h"
#include "ui/figures/export_file.h"

#include <QDir>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>

#include <cstdio>
#include <format>

namespace ringlab::test {
namespace {

constexpr QSize laptop(1200, 750);

void photograph(WindowDriver& driver, const QString& path) {
    driver.workspace().playback().pauseAt(1);
    driver.scene();
    // A message in passing is no part of the picture.
    for (QWidget* toast : driver.window().findChildren<QWidget*>(QStringLiteral("toast"))) {
        toast->hide();
    }
    QTest::qWait(300);
    if (!driver.window().grab().save(path)) {
        throw std::runtime_error(path.toStdString() + " cannot be written");
    }
}

void writeLessonPictures(const QDir& folder) {
    for (const bool isPresented : {true, false}) {
        WindowDriver driver(loadLesson(QStringLiteral("add-remove")), isPresented ? laptop : QSize(390, 700));
        if (isPresented) {
            driver.press(Qt::Key_F5);
            driver.window().showNormal();
            driver.window().resize(1200, 675);
        }
        driver.document().goTo(1, Motion::Animated);
        driver.scene();
        if (!isPresented) {
            driver.workspace().guess().respond({.number = 0});
        }
        photograph(driver,
                   folder.filePath(isPresented ? QStringLiteral("class.png") : QStringLiteral("lesson.png")));
    }
}

void writeHomeworkPicture(const QDir& folder) {
    WindowDriver driver(startingScenario(), {1000, 540});
    driver.window().files().follow(
        formatOpening({.homework = Homework{"manual", {}, {{ExerciseKind::Join}}}}));
    driver.scene();
    driver.widget<QLineEdit>("student").setText(QStringLiteral("s1042"));
    driver.widget<QPushButton>("start").click();
    photograph(driver, folder.filePath(QStringLiteral("homework.png")));
}

void writePictures(const QDir& folder) {
    const Scenario story = scenarioWith(failureStory);
    exportScenario({story, story.steps.size()}, {.size = gifSize, .layout = FigureLayout::AllSteps},
                   ExportFormat::Gif, folder.filePath(QStringLiteral("story.gif")));
    exportScenario(
        {parseProblem(QStringLiteral("100 positions; servers A at 0, B at 33, C at 66; key user at 93"))},
        {.size = {560, 460}, .layers = {FigureStyle::Plain}}, ExportFormat::Png,
        folder.filePath(QStringLiteral("figure.png")));
    std::string nodes;
    for (int node = 1; node <= 6; ++node) {
        nodes += std::format(R"({}"10.0.0.{}")", node == 1 ? "" : ", ", node);
    }
    const Scenario cluster = scenarioWith(
        R"("system": "cassandra", "vnodes": 4, "keys": {"count": 100000}, "steps": [{"fail": "10.0.0.4"}], "nodes": [)" +
        nodes + "]");
    for (const auto& [scenario, name] : {std::pair(story, "window.png"), {cluster, "cluster.png"}}) {
        WindowDriver driver(scenario, laptop);
        photograph(driver, folder.filePath(QLatin1String(name)));
    }
    writeLessonPictures(folder);
    writeHomeworkPicture(folder);
}

} // namespace
} // namespace ringlab::test

/// ringlab_pictures FOLDER writes the manual's pictures.
int main(int argc, char** argv) {
    const ringlab::test::TestApplication application(argc, argv);
    try {
        ringlab::test::writePictures(QDir(QApplication::arguments().value(1)));
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
