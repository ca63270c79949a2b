#include "tests/support/catch.h"
#include "tests/support/scenarios.h"
#include "tests/support/window_driver.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>
#include <QTest>

namespace ringlab::test {
namespace {

void pressWhenEnabled(QWidget& dialog, const char* name) {
    auto* button = dialog.findChild<QPushButton*>(QLatin1String(name));
    REQUIRE(QTest::qWaitFor([&] { return button->isEnabled(); }));
    button->click();
}

} // namespace

TEST_CASE("The preview lets the user pick the column of names, and the title and note stay") {
    WindowDriver driver(scenarioWith(R"("title": "Mine", "note": "Hello", "nodes": ["A"])"));
    QApplication::clipboard()->setText(QStringLiteral("name,host\nfirst,h1\nsecond,h2\n"));
    WindowDriver::answering(
        [&] { driver.press(Qt::Key_V, Qt::ControlModifier); },
        [](QWidget& dialog) {
            QTest::keyClick(dialog.findChildren<QComboBox*>(QStringLiteral("role")).back(), Qt::Key_Home);
            QCoreApplication::processEvents();
            pressWhenEnabled(dialog, "confirm");
        });
    const Scenario& scenario = driver.document().scenario();
    CHECK(scenario.nodes->back().name == "h2");
    CHECK(scenario.title.in("") == "Mine");
    CHECK(scenario.annotation(0).note.in("") == "Hello");
}

TEST_CASE("The table of databases is searched and sorted") {
    WindowDriver driver(scenarioWith(numberedNodes(12)));
    WindowDriver::answering([&] { driver.press(Qt::Key_B); },
                            [](QWidget& dialog) {
                                auto* table = dialog.findChild<QTableView*>();
                                QTest::keyClicks(dialog.findChild<QLineEdit*>(), QStringLiteral("db 1"));
                                CHECK(table->model()->rowCount() == 4);
                                dialog.findChild<QLineEdit*>()->clear();
                                table->sortByColumn(0, Qt::DescendingOrder);
                                CHECK(table->model()->index(0, 0).data().toString() ==
                                      QStringLiteral("DB 12"));
                                dialog.close();
                            });
}

TEST_CASE("Clicking a risk plays it, and a suggested database can be added") {
    WindowDriver driver(scenarioWith(
        R"("space": 400, "replicas": 2, "nodes": [{"name": "A", "tokens": [0]}, {"name": "B", "tokens": [100]}, {"name": "C", "tokens": [200]}])"));
    WindowDriver::answering([&] { driver.widget<QAction>("showRisks").trigger(); },
                            [](QWidget& dialog) {
                                auto* table = dialog.findChild<QTableView*>();
                                REQUIRE(QTest::qWaitFor([&] { return table->model()->rowCount() == 3; }));
                                QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, {20, 10});
                            });
    CHECK(driver.steps() == u"{'fail': ['A', 'B']}");
    WindowDriver::answering([&] { driver.widget<QAction>("suggestTokens").trigger(); },
                            [](QWidget& dialog) { pressWhenEnabled(dialog, "addAdvised"); });
    CHECK(driver.steps().contains(QStringLiteral("[300]")));
}

TEST_CASE("A right-click on a number box starts no event loop of its own") {
    WindowDriver driver;
    WindowDriver::answering([&] { driver.widget<QAction>("showRisks").trigger(); },
                            [](QWidget& dialog) {
                                QContextMenuEvent click(QContextMenuEvent::Mouse, {5, 5}, {5, 5});
                                CHECK(QCoreApplication::sendEvent(
                                    dialog.findChild<QWidget*>(QStringLiteral("failures")), &click));
                                CHECK(QApplication::activePopupWidget() == nullptr);
                                dialog.close();
                            });
}

} // namespace ringlab::test
