#include "tests/support/catch.h"
#include "tests/support/scenarios.h"
#include "tests/support/window_driver.h"
#include "ui/features/timeline/step_strip.h"

#include <QTest>

namespace ringlab::test {
namespace {

StepStrip& stepStrip(WindowDriver& driver) {
    return static_cast<StepStrip&>(driver.widget("steps"));
}

} // namespace

TEST_CASE("Arrows, page keys and chips move through the steps") {
    WindowDriver driver(scenarioWith(failureStory));
    const std::vector<std::pair<Qt::Key, std::size_t>> moves{
        {Qt::Key_Right, 3}, {Qt::Key_Left, 2}, {Qt::Key_PageUp, 1}, {Qt::Key_PageDown, 2},
        {Qt::Key_Home, 0},  {Qt::Key_Left, 0}, {Qt::Key_End, 3}};
    for (const auto& [key, step] : moves) {
        driver.press(key);
        CHECK(driver.scene().transition.number == step);
    }
    driver.click(stepStrip(driver).mapTo(&driver.window(), stepStrip(driver).chipOf(1).center()));
    CHECK(driver.scene().transition.number == 1);
    CHECK_FALSE(driver.document().isModified());
}

TEST_CASE("The current step's chip is in view however long the timeline is") {
    std::string steps = R"({"repair": true})";
    for (int step = 1; step < 500; ++step) {
        steps += R"(, {"repair": true})";
    }
    WindowDriver driver(scenarioWith(R"("nodes": ["A"], "steps": [)" + steps + "]"), {1280, 720});
    CHECK(stepStrip(driver).rect().contains(stepStrip(driver).chipOf(500)));
    WindowDriver::answering([&] { driver.press(Qt::Key_G); },
                            [](QWidget& dialog) { enterText(dialog, QStringLiteral("250")); });
    CHECK(stepStrip(driver).rect().contains(stepStrip(driver).chipOf(250)));
}

TEST_CASE("A step can be paused, scrubbed and replayed") {
    WindowDriver driver;
    const Playback& playback = driver.workspace().playback();
    driver.press(Qt::Key_A);
    CHECK(playback.isPlaying());
    driver.press(Qt::Key_Space);
    CHECK_FALSE(playback.isPlaying());

    const auto frameAt = [&](double across) {
        driver.click(driver.pointIn(driver.widget("scrubber"), across));
        return driver.picture().grab().toImage();
    };
    const QImage early = frameAt(0.35);
    const QImage late = frameAt(0.8);
    CHECK(playback.time() == Approx(0.8).margin(0.06));
    CHECK(early != late);
    CHECK(frameAt(0.35) == early);

    driver.click("replay");
    CHECK(playback.isPlaying());
}

TEST_CASE("Playing from the start runs through every step and stops") {
    WindowDriver driver(scenarioWith(failureStory));
    driver.workspace().playback().setSpeed(100);
    driver.press(Qt::Key_Home);
    driver.press(Qt::Key_Space);
    CHECK(QTest::qWaitFor(
        [&] { return driver.scene().transition.number == 3 && !driver.workspace().playback().isPlaying(); },
        60'000));
    CHECK(driver.workspace().playback().time() == 1);
}

TEST_CASE("An edit in the middle is a detour with a way back") {
    WindowDriver driver(scenarioWith(failureStory));
    CHECK_FALSE(driver.widget("detour").isVisible());
    driver.press(Qt::Key_Left);
    driver.click(driver.database(1));
    driver.press(Qt::Key_F);
    CHECK(driver.steps().endsWith(u"{'add': 'DB 5'}, {'fail': 'DB 2'}"));

    SECTION("going back") {
        driver.click("leaveDetour");
        CHECK(driver.document().scenario() == scenarioWith(failureStory));
    }
    SECTION("keeping it, and undoing that") {
        driver.click("keepDetour");
        CHECK(driver.steps().endsWith(u"{'fail': 'DB 2'}"));
        CHECK_FALSE(driver.widget("detour").isVisible());
        driver.click("undo");
        driver.click("undo");
        CHECK(driver.document().scenario() == scenarioWith(failureStory));
    }
    CHECK_FALSE(driver.widget("detour").isVisible());
}

TEST_CASE("Playing does not move on under an open dialog") {
    WindowDriver driver(scenarioWith(failureStory));
    driver.press(Qt::Key_Home);
    WindowDriver::answering([&] { driver.press(Qt::Key_N); },
                            [&](QWidget& dialog) {
                                Q_EMIT driver.workspace().playback().nextStepDue();
                                dialog.close();
                            });
    CHECK(driver.document().step() == 0);
}

TEST_CASE("With millions of keys, the caption's modulo figure follows the step's own") {
    WindowDriver driver(scenarioWith(numberedNodes(3) + R"(, "keys": {"count": 2100000})"));
    QStringList details;
    const QObject listener;
    QObject::connect(&driver.workspace().player(), &Player::sceneChanged, &listener,
                     [&] { details << driver.workspace().scene()->caption.detail; });
    driver.press(Qt::Key_A);
    REQUIRE(QTest::qWaitFor([&] { return details.size() == 2; }, 60'000));
    CHECK(details.front().contains(u"Counting"));
    // Of every 12 remainders, 3 are the same by 3 and by 4.
    CHECK(details.back().contains(u"keys (75%)"));
}

TEST_CASE("Slow work shows as stale, and a newer edit replaces it") {
    WindowDriver driver(scenarioWith(failureStory));
    Commands commands(driver.workspace());
    commands.dragKeyCount(10'000'000);
    CHECK(driver.workspace().evaluator().isStale());
    commands.dragKeyCount(1000);
    CHECK(driver.scene().after().keys->size() == 1000);
}

} // namespace ringlab::test
