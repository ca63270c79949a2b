#include "core/io/scenario_file.h"
#include "tests/app/sandbox.h"
#include "tests/support/catch.h"
#include "tests/support/scenarios.h"
#include "tests/support/window_driver.h"
#include "ui/picture/charted_loads.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ringlab::test {

TEST_CASE("Traffic stays out of the way until asked for, and then gives the command's numbers") {
    WindowDriver driver(scenarioWith(
        numberedNodes(3) +
        R"(, "keys": {"count": 240}, "steps": [{"add": "DB 4"}, {"add": "DB 5"}, {"fail": "DB 2"}])"));
    CHECK(driver.scene().transition.traffic() == nullptr);
    CHECK_FALSE((driver.widget("skew").isVisible() || driver.widget("assumptions").isVisible()));

    const Sandbox sandbox("");
    for (int mode = 0; mode < 3; ++mode) {
        driver.press(Qt::Key_M);
        CHECK((driver.widget("skew").isVisible() && driver.widget("assumptions").isVisible()));
        saveScenario(driver.document().scenario(), sandbox.path("story.ringlab"));
        const QJsonObject last =
            QJsonDocument::fromJson(sandbox.ringlab({"simulate", "story.ringlab"}).output)
                .object()
                .value(u"steps")
                .toArray()
                .at(3)
                .toObject();
        const RequestCounts& shown = driver.scene().transition.traffic()->total;
        CHECK(shown.misses + shown.failed > 0);
        CHECK(last.value(u"misses").toInteger() == shown.misses);
        CHECK(last.value(u"failed").toInteger() == shown.failed);
    }
}

TEST_CASE("A found key can be made hot, and the chart turns to requests") {
    WindowDriver driver(scenarioWith(numberedNodes(5) + R"(, "keys": {"count": 240}, "traffic": {})"));
    driver.press(Qt::Key_F, Qt::ControlModifier);
    driver.type(QStringLiteral("alice"));
    driver.click("hot");
    CHECK(driver.scene().caption.headline.startsWith(u"Cache: DB 2 gets 2."));
}

TEST_CASE("An overloaded database fails as an ordinary step, which can be undone") {
    WindowDriver driver(scenarioWith(
        numberedNodes(10) +
        R"(, "vnodes": 1, "spread": "even", "keys": {"count": 10000}, "traffic": {"capacity": 1.5})"));
    driver.press(Qt::Key_Down);
    driver.press(Qt::Key_F);
    CHECK(driver.scene().caption.headline == u"DB 1 failed: DB 2 is overloaded");
    CHECK(driver.workspace().playback().continues());
    driver.press(Qt::Key_Right);
    CHECK(driver.steps() == u"{'fail': 'DB 1'}, {'fail': 'DB 2'}");
    driver.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(driver.steps() == u"{'fail': 'DB 1'}");
    CHECK_FALSE(driver.workspace().playback().isPlaying());
}

TEST_CASE("While an answer is withheld, databases show the requests of the step before") {
    WindowDriver driver(scenarioWith(numberedNodes(1) + R"(, "keys": {"count": 10}, "chart": "requests",
        "traffic": {"requests": 700}, "steps": [{"set": {"traffic": {"requests": 900}}, "question": "How many?"}])"));
    driver.press(Qt::Key_Right);
    const ChartedLoads loads(driver.scene());
    CHECK(loads.before.load(0).keys == 700);
    CHECK(loads.after.load(0).keys == 700);
}

TEST_CASE("An exported comparison shows each pane's hit rate") {
    const Sandbox sandbox(
        numberedNodes(4) +
        R"(, "keys": {"count": 2000}, "traffic": {}, "steps": [{"add": "E"}], "compare": [{}, {"strategy": "modulo"}])");
    REQUIRE(sandbox.ringlab({"export", "story.ringlab", "-o", "out.svg"}).status == 0);
    CHECK(readFile(sandbox.path("out.svg")).count("the hit rate drops") == 2);
}

} // namespace ringlab::test
