#include "core/rules/rules.h"
#include "tests/support/catch.h"
#include "tests/support/scenarios.h"
#include "tests/support/window_driver.h"
#include "ui/platform/desktop.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTest>

namespace ringlab::test {
namespace {

void trigger(WindowDriver& driver, const char* action) {
    driver.window().findChild<QAction*>(QLatin1String(action))->trigger();
}

class TwoScreens final : public Desktop {
    QScreen* classScreen(const QWidget& /*window*/) const override {
        return QGuiApplication::primaryScreen();
    }
};

} // namespace

TEST_CASE("A textbook's ring is put down, dragged, named and deleted by hand, without a step") {
    WindowDriver driver;
    WindowDriver::answering([&] { trigger(driver, "blankRing"); },
                            [](QWidget& dialog) { enterText(dialog, QStringLiteral("100")); });
    QCoreApplication::processEvents();
    driver.scene();
    for (const double turn : {0.0, 0.33, 0.66}) {
        driver.doubleClick(driver.onRing(turn));
    }
    driver.doubleClick((3 * driver.onRing(0.9) + driver.onRing(0.4)) / 4);
    const Scenario& scenario = driver.document().scenario();
    REQUIRE(*scenario.nodes == std::vector<NodeSpec>{{"A", 1, {0}}, {"B", 1, {33}}, {"C", 1, {66}}});
    REQUIRE(scenario.keys.listed() == std::vector<ListedKey>{{"k1", 90}});

    driver.hold(driver.onRing(0.9));
    driver.moveTo(driver.onRing(0.5));
    driver.release(driver.onRing(0.5));
    CHECK(ownersOfListed(driver.scene().after()) == Names{"C"});
    driver.hold(driver.database(1));
    driver.moveTo(driver.onRing(0.4));
    driver.release(driver.onRing(0.4));
    CHECK((*scenario.nodes)[1].pinned == std::vector<Position>{40});

    WindowDriver::answering(
        [&] { driver.doubleClick(driver.onRing(0.5)); },
        [](QWidget& dialog) {
            dialog.findChild<QLineEdit*>(QStringLiteral("position"))->setText(QStringLiteral("93"));
            enterText(dialog, QStringLiteral("user"));
        });
    CHECK(scenario.keys.listed() == std::vector<ListedKey>{{"user", 93}});
    driver.click(driver.database(2));
    driver.press(Qt::Key_Delete);
    CHECK(scenario.nodes->size() == 2);
    CHECK(scenario.steps.empty());

    driver.press(Qt::Key_A);
    CHECK(driver.steps() == u"{'add': {'name': 'C', 'tokens': [70]}}");
}

TEST_CASE("The wheel scrolls the settings, and changes none") {
    WindowDriver driver(startingScenario(), {1366, 1000});
    driver.click("fold");
    driver.scroll(driver.pointIn(driver.widget("space")), -1);
    CHECK_FALSE(driver.document().isModified());
}

TEST_CASE("A pasted problem becomes a ring") {
    WindowDriver driver;
    driver.window().files().offerImport("nodes 1, 8, 14, 21; keys 10, 24, 54");
    QCoreApplication::processEvents();
    CHECK(ownersOfListed(driver.scene().after()) == Names{"N14", "N1", "N1"});
    CHECK(driver.document().isModified());
}

TEST_CASE("Steps are inserted, edited and reordered, and an edit that would break a later one is explained") {
    WindowDriver driver(scenarioWith(failureStory));
    QString message;
    QObject::connect(&driver.workspace(), &Workspace::message, &driver.window(),
                     [&](const QString& text) { message = text; });
    driver.press(Qt::Key_Left, Qt::ControlModifier);
    CHECK(driver.steps() == u"{'add': 'DB 4'}, {'fail': 'DB 4'}, {'add': 'DB 5'}");
    driver.press(Qt::Key_Left, Qt::ControlModifier);
    CHECK(message.contains(u"step 1, “Fail DB 4”, would be impossible"));

    const auto choose = [](QWidget& dialog, const char* kind, const char* databases) {
        dialog.findChild<QComboBox*>(QStringLiteral("kind"))->setCurrentText(QLatin1String(kind));
        dialog.findChild<QComboBox*>(QStringLiteral("databases"))->setEditText(QLatin1String(databases));
        QTest::keyClick(&dialog, Qt::Key_Return);
    };
    WindowDriver::answering([&] { driver.press(Qt::Key_Insert); },
                            [&](QWidget& dialog) { choose(dialog, "Recover", "DB 4"); });
    driver.press(Qt::Key_Left);
    WindowDriver::answering([&] { trigger(driver, "editStep"); },
                            [&](QWidget& dialog) {
                                choose(dialog, "Fail", "DB 1");
                                CHECK(dialog.findChild<QLabel*>(QStringLiteral("problem"))
                                          ->text()
                                          .contains(u"step 3, “Recover DB 4”"));
                                choose(dialog, "Fail", "DB 1, DB 4");
                            });
    CHECK(driver.steps() ==
          u"{'add': 'DB 4'}, {'fail': ['DB 1', 'DB 4']}, {'recover': 'DB 4'}, {'add': 'DB 5'}");
    CHECK(driver.document().scenario().setAside.empty());
}

TEST_CASE("A step gets a headline, a picture and marks in the window") {
    WindowDriver driver(scenarioWith(failureStory));
    driver.click(driver.database(0));
    WindowDriver::answering([&] { driver.press(Qt::Key_U, Qt::ShiftModifier); },
                            [](QWidget& dialog) { enterText(dialog, QStringLiteral("Look")); });
    WindowDriver::answering([&] { driver.press(Qt::Key_N); },
                            [](QWidget& dialog) {
                                dialog.findChild<QComboBox*>(QStringLiteral("sketch"))->setCurrentIndex(2);
                                dialog.findChild<QLineEdit*>(QStringLiteral("headline"))->setFocus();
                                enterText(dialog, QStringLiteral("{moved} of them"));
                            });
    CHECK(driver.scene().caption.headline == u"33 of them");
    CHECK(driver.scene().annotation.sketch == Sketch::Line);
    CHECK(driver.scene().annotation.marks.at(0).callout.in("en") == "Look");
    driver.press(Qt::Key_U);
    CHECK(driver.scene().annotation.marks.empty());
}

TEST_CASE("The pen's ink is wiped at the next step") {
    WindowDriver driver(scenarioWith(failureStory));
    driver.press(Qt::Key_F5);
    driver.press(Qt::Key_I);
    const QPoint corner = driver.pointIn(driver.picture(), 0.03, 0.3);
    const auto isInked = [&] {
        return driver.window().grab().toImage().pixelColor(corner + QPoint(0, 10)) == Theme::light().danger;
    };
    driver.hold(corner);
    driver.moveTo(corner + QPoint(0, 20));
    driver.release(corner + QPoint(0, 20));
    CHECK(isInked());
    driver.press(Qt::Key_Home);
    CHECK_FALSE(isInked());
}

TEST_CASE("With a second screen, only the teacher sees the answer") {
    const TwoScreens screens;
    WindowDriver driver(scenarioWith(
        R"("nodes": ["A"], "steps": [{"add": "B", "question": "How many?", "answer": "Two."}, {"fail": "B"}])"));
    driver.press(Qt::Key_F5);
    driver.press(Qt::Key_Right);
    CHECK(driver.workspace().presenter().isWithheld);
    CHECK(driver.widget("teachersView").accessibleName().contains(u"Two."));
    CHECK(driver.picture().window() == &driver.widget("classWindow"));
    CHECK((driver.picture().isVisible() && driver.picture().size() == driver.widget("classWindow").size()));
    driver.press(Qt::Key_Escape);
    CHECK(driver.picture().window() == &driver.window());
}

TEST_CASE("While presenting Chord, each press makes one hop") {
    WindowDriver driver(scenarioWith(
        chordPaper + R"(, "note": "x", "steps": [{"find": "K54", "from": "N8"}, {"fail": "N1"}])"));
    driver.press(Qt::Key_F5);
    for (const double time : {0.25, 0.5, 0.75, 1.0}) {
        driver.press(Qt::Key_Right);
        CHECK((driver.document().step() == 1 && driver.workspace().player().hops().target() == time));
    }
    driver.press(Qt::Key_Right);
    CHECK(driver.document().step() == 2);
}

TEST_CASE("Beside the ring, ranges answer a range query from few databases, and take new keys on one") {
    WindowDriver driver(scenarioWith(numberedNodes(5)));
    const auto panesOf = [&](const char* title) {
        const std::vector<ReadyComparison> ready = readyComparisons();
        Commands(driver.workspace()).setUp(*std::ranges::find_if(ready, [&](const ReadyComparison& one) {
            return one.title.contains(QLatin1String(title));
        }));
        driver.scene();
        return driver.workspace().evaluator().scenes();
    };
    const std::vector<ScenePointer> asked = panesOf("a range query");
    CHECK((asked[0]->scanned.size() == 1 && asked[1]->scanned.size() == 5));
    const std::vector<ScenePointer> written = panesOf("increasing keys");
    const auto busiestPart = [&](std::size_t pane) {
        const StepTraffic& traffic = *written[pane]->transition.traffic();
        return traffic.total.partOf(std::ranges::max(traffic.loads));
    };
    CHECK(written[0]->scanned.empty());
    CHECK(busiestPart(0) == 1);
    CHECK(busiestPart(1) < 0.3);
}

} // namespace ringlab::test
