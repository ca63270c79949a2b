#include "tests/support/catch.h"
#include "tests/support/scenarios.h"
#include "tests/support/window_driver.h"
#include "ui/figures/export_file.h"
#include "ui/widgets/waiting.h"

#include <QApplication>
#include <QDir>
#include <QTemporaryDir>
#include <QTest>

namespace ringlab::test {

TEST_CASE("A long export shows its progress, can be cancelled, and then leaves no file") {
    const QTemporaryDir folder;
    WindowDriver driver(scenarioWith(failureStory));
    Evaluator& evaluator = driver.workspace().evaluator();
    Pieces work =
        scenarioExport(evaluator.maker(), driver.document().draft(), {.layout = FigureLayout::AllSteps},
                       ExportFormat::Gif, folder.filePath(QStringLiteral("out.gif")));
    std::size_t painted = 0;
    work.finish = [&painted, paint = work.finish](std::size_t piece) {
        // Slow enough to be noticed on any machine.
        QTest::qSleep(50);
        paint(piece);
        ++painted;
    };
    bool isDone = false;
    waitForExport(&driver.window(), work, [&] { isDone = true; }, &evaluator.worker());
    const QPointer<QWidget> waiting = QApplication::activeModalWidget();
    REQUIRE(waiting != nullptr);
    REQUIRE(QTest::qWaitFor([&] { return painted > 5; }, 60'000));
    QTest::keyClick(waiting, Qt::Key_Escape);
    CHECK(QTest::qWaitFor([&] { return waiting == nullptr; }));
    CHECK(painted < work.count);
    CHECK_FALSE(isDone);
    CHECK(QDir(folder.path()).isEmpty());
}

TEST_CASE("An export uses the traffic that the window has already simulated") {
    WindowDriver driver(scenarioWith(
        R"("nodes": ["A", "B"], "keys": {"count": 50}, "traffic": {"mode": "database"}, "steps": [{"fail": "B"}])"));
    const StepTraffic* shown = driver.scene().transition.traffic();
    REQUIRE(shown != nullptr);
    Evaluator& evaluator = driver.workspace().evaluator();
    const StepTraffic* exported = nullptr;
    const auto makeFigure = [&](std::size_t, const Cancellation&) {
        exported = Figure(evaluator.maker(), 1, {}).scene().transition.traffic();
    };
    waitForExport(&driver.window(), {.compute = makeFigure}, [] {}, &evaluator.worker());
    driver.scene();
    CHECK(exported == shown);
}

TEST_CASE("A worker that goes away does not wait for the job of the worker ahead") {
    BackgroundWorker ahead;
    std::atomic<bool> hasRun = false;
    ahead.start(
        [](const Cancellation& cancellation) -> BackgroundWorker::Delivery {
            while (!cancellation.requested()) {
                QTest::qSleep(1);
            }
            return {};
        },
        {});
    BackgroundWorker(&ahead).start(
        [&](const Cancellation&) -> BackgroundWorker::Delivery {
            hasRun = true;
            return [] {};
        },
        {});
    CHECK(ahead.isBusy());
    bool isNextDone = false;
    ahead.start([&](const Cancellation&) { return [&] { isNextDone = true; }; }, {});
    CHECK(QTest::qWaitFor([&] { return isNextDone; }));
    CHECK_FALSE(hasRun);
}

} // namespace ringlab::test
