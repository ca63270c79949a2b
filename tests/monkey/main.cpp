#include "core/io/report.h"
#include "core/io/scenario_file.h"
#include "core/model/vocabulary.h"
#include "core/rules/rules.h"
#include "tests/monkey/monkey.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"
#include "tests/support/test_application.h"
#include "ui/document/lessons.h"

#include <QListView>
#include <QThread>
#include <QTimer>

#include <cstdio>

namespace ringlab::test {
namespace {

void require(bool holds, const char* claim, const Document& document) {
    if (!holds) {
        qFatal("It is not true that %s, at step %zu of\n%s", claim, document.step(),
               formatScenario(document.scenario()).constData());
    }
}

/// What the monkey types must never be run as a command.
class HarmlessDesktop : public Desktop {
public:
    bool canRunPrograms() const override { return false; }
};

Scenario openingScenario(unsigned seed) {
    const unsigned round = seed / 5;
    const QStringList lessons = lessonIds();
    switch (seed % 5) {
    case 0:
        return startingScenario();
    case 1:
        return loadLesson(lessons[round % lessons.size()]);
    case 2:
        return randomScenario(seed);
    case 3:
        return scenarioWith(failureStory + R"(, "system": ")" +
                            realSystems()[round % realSystems().size()]->profile().id + '"');
    default:
        // Slow enough to be worked out in the background.
        return scenarioWith(numberedNodes(60) + R"(, "vnodes": 100, "keys": {"count": 60000})" +
                            (round % 2 == 0 ? R"(, "strategy": "rendezvous")" : ""));
    }
}

/// Unless they are marked as stale, the window's figures are those of a replay that has seen no edit.
void checkFigures(WindowDriver& driver) {
    const Document& document = driver.document();
    const std::vector<ScenePointer>& shown = driver.workspace().evaluator().scenes();
    const std::vector<ScenePointer> fresh = SceneMaker(document.scenario()).scenes(document.step());
    require(shown.size() == fresh.size(), "each pane is shown", document);
    for (std::size_t pane = 0; pane < shown.size(); ++pane) {
        require(formatReport(shown[pane]->transition) == formatReport(fresh[pane]->transition),
                "the figures are the core's", document);
        require(shown[pane]->caption.headline == fresh[pane]->caption.headline &&
                    shown[pane]->caption.detail == fresh[pane]->caption.detail,
                "the caption is the core's", document);
        const StepTraffic* traffic = fresh[pane]->transition.traffic();
        require(traffic == nullptr || traffic->loads == shown[pane]->transition.traffic()->loads,
                "the traffic is the core's", document);
    }
    require(driver.widget<QListView>("databases").model()->rowCount() ==
                static_cast<int>(driver.workspace().scene()->cluster().memberCount()),
            "each database is listed", document);
}

int playEpisode(unsigned seed, int events) {
    const QTemporaryDir folder;
    qputenv("RINGLAB_RECOVERY_DIR", folder.filePath(QStringLiteral("copies")).toLocal8Bit());
    QSettings().clear();
    WindowDriver driver(openingScenario(seed), {1280, 720});
    Document& document = driver.document();
    Scenario start = document.scenario();
    bool isReplaced = false;
    QObject listener;
    QObject::connect(&document, &Document::replaced, &listener, [&] { isReplaced = true; });
    QObject::connect(&document, &Document::changed, &listener,
                     [&] { start = std::exchange(isReplaced, false) ? document.scenario() : start; });

    std::pair<ScenePointer, Draft> checked;
    Monkey monkey(driver.window(), seed, QDir(folder.path()), [&] {
        if (document.scenario().keys.size() > 100'000 || document.cluster().tokenTotal() > 50'000) {
            // A slider has been thrown to its far end. This cancels the work on that.
            document.undo();
        }
        if (const std::pair now(driver.workspace().evaluator().scenes().front(), document.draft());
            !driver.workspace().evaluator().isStale() && std::exchange(checked, now) != now) {
            checkFigures(driver);
        }
    });
    while (monkey.eventCount() < events) {
        monkey.act();
    }
    while (QWidget* popup = QApplication::activePopupWidget()) {
        popup->close();
    }
    do {
        document.undo();
    } while (document.history().canUndo());
    driver.scene();
    require(document.scenario() == start, "undoing everything gives the start", document);
    checkFigures(driver);
    return monkey.eventCount();
}

} // namespace
} // namespace ringlab::test

/// ringlab_monkey [EPISODES [FIRST SEED]]
int main(int argc, char** argv) {
    const ringlab::test::TestApplication application(argc, argv);
    const ringlab::test::HarmlessDesktop desktop;
    const unsigned episodes = QApplication::arguments().value(1, QStringLiteral("10")).toUInt();
    const unsigned first = QApplication::arguments().value(2).toUInt();
    // The menus in Qt's own file dialog wait in an event loop, where the monkey cannot reach them.
    QTimer rescue;
    QObject::connect(&rescue, &QTimer::timeout, [] {
        if (QWidget* menu = QApplication::activePopupWidget();
            menu != nullptr && QThread::currentThread()->loopLevel() > 0) {
            menu->close();
        }
    });
    rescue.start(500);
    int events = 0;
    for (unsigned seed = first; seed < first + episodes; ++seed) {
        std::printf("seed %u\n", seed);
        std::fflush(stdout);
        events += ringlab::test::playEpisode(seed, 200);
    }
    std::printf("%d events, and nothing amiss\n", events);
}
