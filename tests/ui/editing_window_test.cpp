#include "tests/support/catch.h"
#include "tests/support/scenarios.h"
#include "tests/support/window_driver.h"
#include "ui/features/databases/database_list.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSlider>
#include <QTest>

namespace ringlab::test {
namespace {

const std::string handPlaced = R"("space": 100, "keys": {"list": [{"name": "k", "hash": 60}]},
    "nodes": [{"name": "A", "tokens": [10]}, {"name": "B", "tokens": [50]}, {"name": "C", "tokens": [90]}])";

QPoint listRow(WindowDriver& driver, int row) {
    auto& list = driver.widget<QListView>("databases");
    return list.viewport()->mapTo(&driver.window(), list.visualRect(list.model()->index(row, 0)).center());
}

QString toast(WindowDriver& driver) {
    const auto& label = driver.widget<QLabel>("toast");
    return label.isVisible() ? label.text() : QString();
}

} // namespace

TEST_CASE("The keyboard adds, fails, recovers and removes, and adds no repair that would do nothing") {
    WindowDriver driver;
    CHECK(driver.picture().hasFocus());
    for (const Qt::Key key : {Qt::Key_A, Qt::Key_A, Qt::Key_Up, Qt::Key_F}) {
        driver.press(key);
    }
    CHECK(driver.document().scenario() == scenarioWith(failureStory));
    CHECK(driver.scene().caption.headline == u"DB 4 failed: 33 of 240 keys (14%) cannot be read");
    for (const Qt::Key key : {Qt::Key_P, Qt::Key_R, Qt::Key_Delete}) {
        driver.press(key);
    }
    CHECK(driver.steps().endsWith(u"{'fail': 'DB 4'}, {'recover': 'DB 4'}, {'remove': 'DB 4'}"));
}

TEST_CASE("The toolbar acts on what is selected in the list or the picture") {
    WindowDriver driver;
    driver.click(listRow(driver, 0));
    driver.click(driver.database(2), Qt::ControlModifier);
    CHECK(driver.widget<QListView>("databases").selectionModel()->selectedRows().size() == 2);
    driver.click("fail");
    driver.click(listRow(driver, 2));
    driver.click("recover");
    driver.click("remove");
    driver.click("add");
    CHECK(driver.steps() ==
          u"{'fail': ['DB 1', 'DB 3']}, {'recover': 'DB 3'}, {'remove': 'DB 3'}, {'add': 'DB 4'}");
}

TEST_CASE("A command that cannot act says why") {
    WindowDriver driver(scenarioWith(handPlaced));
    driver.press(Qt::Key_F);
    CHECK(toast(driver).startsWith(u"Select a database"));
    driver.press(Qt::Key_R);
    CHECK(toast(driver) == u"No database has failed.");
    driver.click("reshuffle");
    CHECK(toast(driver).contains(u"nothing to reshuffle"));
    CHECK_FALSE(driver.document().isModified());
}

TEST_CASE("A right click offers what suits the database under it") {
    WindowDriver driver(scenarioWith(awkwardNames));
    WindowDriver::answering([&] { driver.click(driver.database(0), {}, Qt::RightButton); },
                            [](QWidget& open) {
                                auto& menu = static_cast<QMenu&>(open);
                                CHECK(menu.actions()[0]->text() == u"<b>R&&D</b>");
                                QTest::mouseClick(&menu, Qt::LeftButton, {},
                                                  menu.actionGeometry(menu.actions()[1]).center());
                            });
    CHECK(driver.steps().endsWith(u"{'recover': '<b>R&D</b>'}"));
    CHECK(driver.widget<QAction>("undo").text() == u"&Undo: Recover <b>R&&D</b>");
}

TEST_CASE("A double click puts a database on the ring there") {
    WindowDriver driver(scenarioWith(handPlaced));
    driver.doubleClick(driver.onRing(0.7));
    CHECK(driver.steps() == u"{'add': {'name': 'D', 'tokens': [70]}}");
    CHECK(nodesOf(driver.scene().after(), "k") == Names{"D"});
}

TEST_CASE("Keys follow a token while it is dragged, and the drag is one undo step") {
    WindowDriver driver(scenarioWith(handPlaced));
    driver.hold(driver.onRing(0.5));
    driver.moveTo(driver.onRing(0.55));
    CHECK(nodesOf(driver.scene().after(), "k") == Names{"C"});
    driver.moveTo(driver.onRing(0.65));
    CHECK(nodesOf(driver.scene().after(), "k") == Names{"B"});

    SECTION("released") {
        driver.release(driver.onRing(0.65));
        CHECK(driver.steps() == u"{'edit': {'name': 'B', 'tokens': [65]}}");
        driver.press(Qt::Key_Z, Qt::ControlModifier);
    }
    SECTION("cancelled") {
        driver.press(Qt::Key_Escape);
        driver.release(driver.onRing(0.65));
    }
    CHECK(driver.document().scenario() == scenarioWith(handPlaced));
    CHECK_FALSE(driver.document().isModified());
}

TEST_CASE("A token in hand is let go when its database is removed") {
    WindowDriver driver(scenarioWith(handPlaced));
    driver.hold(driver.onRing(0.5));
    driver.press(Qt::Key_Delete);
    driver.moveTo(driver.onRing(0.6));
    driver.release(driver.onRing(0.6));
    CHECK(driver.steps() == u"{'remove': 'B'}");
}

TEST_CASE("Positions shows a Cassandra node's own tokens, whatever the pane") {
    WindowDriver driver(scenarioWith(R"("system": "cassandra", "nodes": [{"name": "A", "tokens": [-5, 7]}],
        "compare": [{"strategy": "ring", "vnodes": 100}, {}])"));
    driver.workspace().attention().select({0});
    WindowDriver::answering([&] { driver.press(Qt::Key_T); },
                            [](QWidget& dialog) {
                                CHECK(dialog.findChild<QLineEdit*>()->text() == u"-5 7");
                                dialog.close();
                            });
}

TEST_CASE("Dragging one of evenly spaced tokens leaves the others where they are") {
    WindowDriver driver(scenarioWith(numberedNodes(3) + R"(, "space": 100, "spread": "even", "vnodes": 1)"));
    driver.hold(driver.onRing(0.33));
    driver.moveTo(driver.onRing(0.4));
    driver.release(driver.onRing(0.4));
    CHECK(driver.scene().after().placement->tokens()->positionsByNode() ==
          std::vector<std::vector<Position>>{{0}, {40}, {66}});
}

TEST_CASE("A slider updates while dragged, and the drag is one undo step") {
    WindowDriver driver(scenarioWith(failureStory));
    QWidget& slider = *driver.widget(GENERATE("vnodes", "keys", "copies")).findChild<QSlider*>();
    const auto size = [&] {
        const Settings& settings = driver.scene().cluster().settings();
        return settings.vnodes + settings.replicas + driver.scene().after().keys->size();
    };
    const std::uint32_t before = size();
    driver.hold(driver.pointIn(slider, 0.6));
    const std::uint32_t held = size();
    driver.moveTo(driver.pointIn(slider, 0.85));
    CHECK(before < held);
    CHECK(held < size());
    driver.release(driver.pointIn(slider, 0.85));
    CHECK(driver.document().history().count() == 1);
    driver.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(driver.document().scenario() == scenarioWith(failureStory));
    driver.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
    CHECK(held < size());
}

TEST_CASE("Settings can be changed as steps") {
    WindowDriver driver;
    WindowDriver::answering([&] { driver.click("settingsMode"); },
                            [](QWidget& menu) {
                                auto& modes = static_cast<QMenu&>(menu);
                                modes.setActiveAction(modes.actions().back());
                                QTest::keyClick(&menu, Qt::Key_Return);
                            });
    driver.scene();
    driver.click("reshuffle");
    CHECK(driver.steps() == u"{'set': {'seed': 1}}");
    CHECK(driver.scene().transition.moved > 0);
}

TEST_CASE("Notices offer a way out of pins and collisions") {
    WindowDriver driver(scenarioWith(R"("space": 8, "nodes": [{"name": "A", "tokens": [1]}, "B", "C"])"));
    for (const char* notice : {"pins", "collisions"}) {
        REQUIRE(driver.widget(notice).isVisible());
        driver.click(driver.pointIn(*driver.widget(notice).findChild<QPushButton*>()));
        CHECK_FALSE(driver.widget(notice).isVisible());
    }
    CHECK(driver.document().scenario() == scenarioWith(R"("space": 1000, "nodes": ["A", "B", "C"])"));
}

TEST_CASE("A refused name or weight stays in its dialog, and changes nothing") {
    const auto [key, bad, cause, good] = GENERATE(table<Qt::Key, const char*, const char*, const char*>(
        {{Qt::Key_F2, "DB 2", "already a database", "База %2"},
         {Qt::Key_W, "0", "above 0", "2.5"},
         {Qt::Key_W, "1,5", "a number", "2.5"}}));
    WindowDriver driver;
    driver.press(Qt::Key_Down);
    WindowDriver::answering(
        [&, pressed = key] { driver.press(pressed); },
        [&, first = bad, why = cause, second = good](QWidget& dialog) {
            enterText(dialog, QString::fromUtf8(first));
            CHECK(dialog.findChild<QLabel*>(QStringLiteral("problem"))->text().contains(QLatin1String(why)));
            CHECK_FALSE(driver.document().isModified());
            enterText(dialog, QString::fromUtf8(second));
        });
    CHECK(driver.scene().cluster().node(0) ==
          (key == Qt::Key_F2 ? NodeSpec{"База %2"} : NodeSpec{"DB 1", 2.5}));
}

TEST_CASE("An edit past a limit is refused and loses nothing") {
    const Scenario full = scenarioWith(numberedNodes(10'000) + R"(, "vnodes": 1)");
    WindowDriver driver(full);
    driver.press(Qt::Key_A);
    CHECK(toast(driver) == u"Nothing was changed: the limit is 10,000 databases.");
    CHECK(driver.document().scenario() == full);
}

TEST_CASE("Pasted keys join the scenario") {
    WindowDriver driver;
    WindowDriver::answering([&] { driver.click("ownKeys"); },
                            [](QWidget& dialog) {
                                dialog.findChild<QPlainTextEdit*>()->insertPlainText(
                                    QStringLiteral("alice\r\n\r\nno\u00A0break\nalice"));
                                QTest::keyClick(&dialog, Qt::Key_Return);
                            });
    CHECK(driver.document().scenario().keys == KeySet({{"alice"}, {"no\u00A0break"}}, 240));
    CHECK(toast(driver).startsWith(u"1 line repeated"));
}

} // namespace ringlab::test
