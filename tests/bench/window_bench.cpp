#include "core/model/vocabulary.h"
#include "core/rules/rules.h"
#include "tests/bench/baseline.h"
#include "tests/bench/parts.h"
#include "tests/bench/results.h"
#include "tests/support/scenarios.h"
#include "tests/support/window_driver.h"
#include "ui/document/commands.h"

#include <QEventLoop>
#include <QSlider>
#include <QTabWidget>
#include <QTableView>
#include <QTest>
#include <QTimer>

#include <array>
#include <ctime>
#include <optional>
#include <random>

namespace ringlab::bench {
namespace {

struct Baseline {
    Samples edit;
    Samples frame;
};

/// Measured once for each workload, because a million items take seconds a frame.
const Baseline& baselineFor(const Workload& workload) {
    static std::optional<std::pair<Workload, Baseline>> last;
    if (!last || last->first != workload) {
        ItemScene scene(workload, windowSize);
        const int runs = workload.keys > 200'000 ? 1 : 5;
        last = {workload, {repeated(runs, [&](int) { scene.edit(); }), repeated(runs, [&](int) {
                               scene.drawFrame();
                           })}};
    }
    return last->second;
}

void timeEdits(test::WindowDriver& driver, int rounds, const Samples& baseline) {
    const std::array edits{std::pair("add", Qt::Key_A), std::pair("fail", Qt::Key_F),
                           std::pair("recover", Qt::Key_R), std::pair("remove", Qt::Key_Delete)};
    std::array<Samples, edits.size()> times;
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t edit = 0; edit < edits.size(); ++edit) {
            times[edit].time([&] { driver.press(edits[edit].second); });
        }
    }
    for (std::size_t edit = 0; edit < edits.size(); ++edit) {
        printRow(edits[edit].first, times[edit], &baseline);
    }
    printRow("undo", repeated(4 * rounds, [&](int) { driver.press(Qt::Key_Z, Qt::ControlModifier); }),
             &baseline);
}

Samples animationFrames(test::WindowDriver& driver, int rounds) {
    constexpr int framesPerStep = 168;
    Samples frames;
    for (int round = 0; round < (rounds + 3) / 4; ++round) {
        driver.press(Qt::Key_A);
        for (int frame = 1; frame <= framesPerStep; ++frame) {
            frames.time([&] {
                driver.workspace().playback().pauseAt(static_cast<double>(frame) / framesPerStep);
                QCoreApplication::processEvents();
            });
        }
    }
    return frames;
}

void timePointer(test::WindowDriver& driver, int rounds, const Baseline& baseline) {
    const NodeId newest = driver.document().cluster().idCount() - 1;
    printRow("pointing at a database",
             repeated(10 * rounds,
                      [&](int run) {
                          driver.moveTo(run % 2 == 0 ? driver.database(newest)
                                                     : driver.onRing(0) - QPoint(300, 0));
                      }),
             &baseline.frame);
    const QPoint east = driver.onRing(0.25);
    printRow("zooming, in to single keys and out",
             repeated(20 * rounds, [&](int run) { driver.scroll(east, run % 80 < 40 ? 1 : -1); }),
             &baseline.frame);
    driver.press(Qt::Key_0);

    Commands commands(driver.workspace());
    const Token token = driver.scene().after().placement->tokens()->all().front();
    const std::vector<NodeEdit> pins = commands.pinsForDragging(token);
    printRow("dragging a token",
             repeated(20 * rounds,
                      [&](int run) {
                          commands.dragToken(pins, token.index,
                                             token.position +
                                                 Position{5'000'000} * static_cast<Position>(run + 1));
                          driver.scene();
                      }),
             &baseline.edit);
    driver.document().cancelDrag();

    QWidget& slider = *driver.widget("vnodes").findChild<QSlider*>();
    driver.hold(driver.pointIn(slider, 0.7));
    printRow(
        "dragging the virtual-node slider",
        repeated(rounds, [&](int run) { driver.moveTo(driver.pointIn(slider, run % 2 == 0 ? 0.75 : 0.7)); }),
        &baseline.edit);
    driver.document().cancelDrag();
    driver.release(driver.pointIn(slider, 0.7));
}

void timePanels(test::WindowDriver& driver, int rounds, const Baseline& baseline) {
    auto& table = driver.widget<QTableView>("movedKeys");
    driver.window().findChild<QTabWidget*>()->setCurrentWidget(&table);
    printRow("add, until the moved keys are listed",
             repeated(rounds,
                      [&](int) {
                          driver.press(Qt::Key_A);
                          while (table.model()->rowCount() !=
                                 static_cast<int>(driver.scene().transition.moved)) {
                              QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
                          }
                      }),
             &baseline.edit);
    driver.press(Qt::Key_C);
    printRow("add, comparing with modulo", repeated(rounds, [&](int) { driver.press(Qt::Key_A); }),
             &baseline.edit);
    driver.press(Qt::Key_C);
}

class PaintCounter : public QObject {
public:
    bool eventFilter(QObject* /*target*/, QEvent* event) override {
        count += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }

    int count = 0;
};

void watchIdle(test::WindowDriver& driver, int milliseconds) {
    const auto wait = [milliseconds] {
        QEventLoop loop;
        QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
        loop.exec();
    };
    driver.press(Qt::Key_End);
    wait();
    PaintCounter paints;
    qApp->installEventFilter(&paints);
    const std::clock_t start = std::clock();
    wait();
    printFigure("idle for " + std::to_string(milliseconds) + " ms: processor time",
                1e3 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    printFigure("  repaints", paints.count);
}

} // namespace

void timeWindow(const Workload& workload, int rounds) {
    // Ten million items do not fit in memory.
    constexpr int mostItems = 1'000'000;
    const Baseline baseline =
        baselineFor({std::min(workload.keys, mostItems), workload.databases, workload.vnodes});
    test::WindowDriver driver(test::scenarioWith(fieldsOf(workload)), windowSize);
    printHeading("Window, " + titleOf(workload) + "; baseline: a QGraphicsScene with an item a key" +
                 (workload.keys > mostItems ? ", for the first million" : ""));
    timeEdits(driver, rounds, baseline.edit);
    printRow("animation frame, charts included", animationFrames(driver, rounds), &baseline.frame);
    timePointer(driver, rounds, baseline);
    watchIdle(driver, 100 * rounds);
    if (workload.keys <= mostItems) {
        driver.press(Qt::Key_M);
        printRow("animation frame, with traffic", animationFrames(driver, rounds), &baseline.frame);
        printRow("add, with traffic", repeated(rounds, [&](int) { driver.press(Qt::Key_A); }),
                 &baseline.edit);
        Commands(driver.workspace()).switchTraffic(TrafficMode::Off);
        timePanels(driver, rounds, baseline);
    }
}

/// From the key press until the window answers again, and until it shows the new figures.
void timeStrategies(const Workload& workload, int rounds) {
    PlainRing plainRing(workload);
    const Samples plain = repeated(rounds, [&](int) {
        plainRing.addDatabase();
        plainRing.owners();
    });
    printHeading("Adding a database in the window, " + titleOf(workload) +
                 "; baseline: only placing, with a std::map");
    for (const Rule* rule : allRules()) {
        test::WindowDriver driver(
            test::scenarioWith(fieldsOf(workload) +
                               (rule->isRealSystem() ? R"(, "system": ")" : R"(, "strategy": ")") +
                               rule->profile().id + '"'),
            windowSize);
        Samples blocked;
        const Samples done = repeated(rounds, [&](int) {
            blocked.time([&] {
                QTest::keyClick(driver.window().windowHandle(), Qt::Key_A);
                QCoreApplication::processEvents();
            });
            driver.scene();
        });
        printRow(rule->profile().id, done, &plain);
        printRow("  of which the window does not answer", blocked);
    }
}

void timeChordAndRanges(const Workload& workload, int rounds) {
    const PlainRing ring(workload);
    const Samples plain = repeated(1, [&](int) { ring.owners(); });
    for (const char* rule : {"chord", "ranges"}) {
        test::WindowDriver driver(test::scenarioWith(fieldsOf(workload) + R"(, "strategy": ")" + rule + '"'),
                                  windowSize);
        printHeading("Window under " + std::string(rule) + ", " + titleOf(workload) +
                     "; baseline: only placing, with a std::map");
        timeEdits(driver, rounds, plain);
        printRow("animation frame", animationFrames(driver, rounds));
    }
}

/// Nodes join, fail and leave, and some stay down throughout, so that no step follows from its cluster alone.
void timeTimeline(const Workload& workload, int steps) {
    Scenario scenario = test::scenarioWith(fieldsOf(workload) + R"(, "steps": [{"fail": "DB 1"}])");
    std::mt19937 dice(1);
    for (Cluster cluster(scenario, 1); std::ssize(scenario.steps) < steps;
         cluster.apply(*scenario.steps.back())) {
        const NodeId node = cluster.members()[1 + dice() % (cluster.memberCount() - 1)];
        const std::size_t kind = scenario.steps.size() % 4;
        if (kind == 1 || kind == 0) {
            scenario.steps.emplace_back(joining({"new " + std::to_string(scenario.steps.size())}));
        } else {
            scenario.steps.emplace_back(StatusStep{cluster.isFailed(node)         ? StatusChange::Recover
                                                   : kind == 2 && dice() % 8 == 0 ? StatusChange::Fail
                                                                                  : StatusChange::Remove,
                                                   {cluster.node(node).name}});
        }
    }
    const PlainRing ring(workload);
    const Samples plain = repeated(1, [&](int) { ring.owners(); });
    printHeading(std::to_string(steps) + " steps with outages, " + titleOf(workload) +
                 "; baseline: only placing, with a std::map");
    std::unique_ptr<test::WindowDriver> driver;
    printRow("opening at the last step",
             repeated(1, [&](int) { driver = std::make_unique<test::WindowDriver>(scenario, windowSize); }));
    printRow("jumping to a random step",
             repeated(std::min(steps, 60),
                      [&](int) {
                          driver->workspace().player().showStep(dice() % scenario.steps.size(),
                                                                Motion::Still);
                          driver->scene();
                      }),
             &plain);
    driver->press(Qt::Key_Home);
    for (int step = 1; step <= steps; ++step) {
        driver->press(Qt::Key_Right);
        if (step == steps / 10 || step == steps) {
            printFigure("MB in memory after playing " + std::to_string(step) + " steps", residentMegabytes());
        }
    }
    printFigure("  MB of one step's state", static_cast<double>(driver->scene().after().bytes()) / 1e6);
}

} // namespace ringlab::bench
