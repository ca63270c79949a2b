#include "tests/support/catch.h"
#include "tests/support/scenarios.h"
#include "tests/support/window_driver.h"

#include <QHeaderView>
#include <QLabel>
#include <QTabBar>
#include <QTableView>
#include <QTest>
#include <QTextDocumentFragment>

namespace ringlab::test {

TEST_CASE("Find a key explains the lookup, and typing there triggers no command") {
    WindowDriver driver(scenarioWith(failureStory));
    driver.press(Qt::Key_F, Qt::ControlModifier);
    driver.type(QStringLiteral("alice"));
    const QString steps =
        QTextDocumentFragment::fromHtml(driver.widget<QLabel>("lookup").text()).toPlainText();
    for (const char16_t* expected : {u"6384e2b2", u"1,669,653,170", u"DB 2_1", u"belongs to DB 2"}) {
        CHECK(steps.contains(expected));
    }
    CHECK_FALSE(driver.document().isModified());
    driver.press(Qt::Key_Escape);
    CHECK(driver.picture().hasFocus());
}

TEST_CASE("Pointing explains databases, arcs and tokens, with names as typed") {
    WindowDriver driver(scenarioWith(
        R"("space": 100, "keys": {"list": [{"name": "a", "hash": 95}, {"name": "b", "hash": 10}]},
        "nodes": [{"name": "<b>R&D</b>", "tokens": [10]}, {"name": "%2", "tokens": [45, 50]}])"));
    CHECK(driver.tooltipAt(driver.database(0))
              .startsWith(u"<b>R&D</b>\nIt owns 2 keys. Its fair share would be 1."));
    CHECK(driver.tooltipAt(driver.onRing(0.5)).contains(u"A virtual node of %2, at position 50."));
    CHECK(driver.tooltipAt(driver.onRing(0.8))
              .contains(u"Positions 51 to 10, 60% of the ring.\nIts 2 keys belong to <b>R&D</b>."));
    CHECK(
        driver.tooltipAt(driver.pointIn(driver.widget("loadChart"), 0.8)).startsWith(u"%2\nIt owns 0 keys"));
}

TEST_CASE("The charts follow the pointer, the selection and the animation") {
    WindowDriver driver(scenarioWith(failureStory));
    REQUIRE(QTest::qWaitFor([&] { return driver.workspace().evaluator().history().has_value(); }, 60'000));
    QWidget& chart = driver.widget(GENERATE("loadChart", "historyChart"));
    QImage previous = chart.grab().toImage();
    const auto changed = [&] {
        return std::exchange(previous, chart.grab().toImage()) != chart.grab().toImage();
    };
    driver.moveTo(driver.database(1));
    CHECK(driver.workspace().frame().highlighted == 1);
    CHECK(changed());
    driver.moveTo(driver.onRing(0.1));
    CHECK(changed());
    driver.press(Qt::Key_Down);
    CHECK(changed());
    driver.click("scrubber");
    CHECK(changed());
}

TEST_CASE("The moved keys are listed with from and to, and can be sorted") {
    WindowDriver driver(scenarioWith(failureStory));
    auto& tabs = *driver.widget("results").findChild<QTabBar*>();
    driver.click(tabs.mapTo(&driver.window(), tabs.tabRect(1).center()));
    auto& table = driver.widget<QTableView>("movedKeys");
    const auto column = [&](int number) {
        REQUIRE(QTest::qWaitFor([&] { return table.model()->rowCount() == 33; }, 60'000));
        QStringList cells;
        for (int row = 0; row < 33; ++row) {
            cells.append(table.model()->index(row, number).data().toString());
        }
        return cells;
    };
    CHECK(column(2) == QStringList(33, QStringLiteral("DB 4")));
    CHECK(std::ranges::is_sorted(column(0), {}, [](const QString& key) { return key.mid(4).toInt(); }));

    const QPoint toHeader = driver.pointIn(*table.horizontalHeader(), 0.9);
    driver.click(toHeader);
    CHECK(column(3) == QStringList(19, QStringLiteral("DB 2")) + QStringList(14, QStringLiteral("DB 3")));
    driver.click(toHeader);
    CHECK(column(3).front() == u"DB 3");

    driver.click(driver.pointIn(*table.viewport(), 0.1, 0.01));
    CHECK(driver.workspace().attention().foundKey() == column(0).front().toStdString());
}

TEST_CASE("The wheel zooms in on what is under the pointer") {
    WindowDriver driver(scenarioWith(numberedNodes(4) + R"(, "vnodes": 200, "keys": {"count": 50000})"));
    const QPoint point = driver.onRing(0.5);
    driver.scroll(point, 14);
    const Zoom zoom = driver.workspace().attention().view().zoom;
    CHECK(zoom.span < 0.01);
    CHECK(zoom.start + zoom.span / 2 == Approx(0.5).margin(0.001));
    driver.press(Qt::Key_0);
    CHECK(driver.workspace().attention().view().zoom.isWhole());
}

TEST_CASE("The dark theme reaches the widgets, the picture and the charts") {
    WindowDriver driver;
    const auto lightness = [&](const char* name) {
        return driver.window()
            .grab()
            .toImage()
            .pixelColor(driver.pointIn(driver.widget(name), 0.98, 0.02))
            .lightness();
    };
    for (const bool dark : {true, false}) {
        driver.press(Qt::Key_D);
        for (const char* name : {"databases", "picture", "loadChart"}) {
            CHECK((lightness(name) < 128) == dark);
        }
    }
}

TEST_CASE("The window fits a small projector") {
    WindowDriver driver(scenarioWith(awkwardNames), {1280, 690});
    driver.press(Qt::Key_Left);
    driver.press(Qt::Key_A);
    CHECK(driver.window().size() == QSize(1280, 690));
}

} // namespace ringlab::test
