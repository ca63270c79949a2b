#include "tests/support/catch.h"
#include "tests/support/scenarios.h"
#include "tests/support/window_driver.h"
#include "ui/charts/comparison_table.h"
#include "ui/features/experiments/experiment_dialog.h"

#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTest>

namespace ringlab::test {
namespace {

/// Clicks a menu button, then each of these items in turn.
void choose(WindowDriver& driver, QWidget& button, const QStringList& items) {
    WindowDriver::answering([&] { driver.click(driver.pointIn(button)); },
                            [&](QWidget& open) {
                                auto* menu = static_cast<QMenu*>(&open);
                                for (const QString& item : items) {
                                    const QList<QAction*> actions = menu->actions();
                                    const auto found = std::ranges::find(actions, item, &QAction::text);
                                    REQUIRE(found != actions.end());
                                    menu->setActiveAction(*found);
                                    QTest::keyClick(menu, Qt::Key_Return);
                                    menu = (*found)->menu();
                                }
                            });
    driver.scene();
    driver.scene();
}

} // namespace

TEST_CASE("The picker leads with three strategies, and each brings its own slider") {
    WindowDriver driver(scenarioWith(failureStory));
    choose(driver, driver.widget("strategy"), {QStringLiteral("Fixed partitions")});
    CHECK(driver.scene().caption.detail.contains(u"60 whole partitions"));
    CHECK((driver.widget("partitions").isVisible() && !driver.widget("vnodes").isVisible()));
    choose(driver, driver.widget("strategy"), {QStringLiteral("More"), QStringLiteral("Jump hash")});
    CHECK(driver.scene().caption.detail.contains(u"can only add or drop its last bucket"));
}

TEST_CASE("Find a key tells each strategy's own lookup") {
    const auto [strategy, words] = GENERATE(table<std::string, const char*>({{"modulo", "the remainder is 2"},
                                                                             {"partitions", "partition 116"},
                                                                             {"rendezvous", "scores it"},
                                                                             {"jump", "its jumps: 0"},
                                                                             {"maglev", "slot 32,558"},
                                                                             {"multi-probe", "21 probes"},
                                                                             {"bounded-load", "Clockwise"}}));
    WindowDriver driver(scenarioWith(R"("strategy": ")" + strategy + "\", " + failureStory));
    driver.click("findKey");
    driver.type(QStringLiteral("alice"));
    CHECK(driver.widget<QLabel>("lookup").text().contains(QLatin1String(words)));
}

TEST_CASE("A strategy says what it cannot do") {
    WindowDriver driver(scenarioWith(R"("strategy": "jump", "nodes": ["A", {"name": "B", "weight": 2}])"));
    REQUIRE(driver.widget("unmetWishes").isVisible());
    CHECK(driver.widget("unmetWishes").findChild<QLabel*>()->text() == u"Jump hash cannot use weights.");
}

TEST_CASE("One edit plays in all panes, and a pane's own settings stay its own") {
    WindowDriver driver(scenarioWith(numberedNodes(4) + R"(, "keys": {"count": 240})"));
    driver.press(Qt::Key_C);
    driver.press(Qt::Key_A);
    const std::vector<QStringList> rows = ComparisonTable(driver.workspace().player().scenes()).rows();
    CHECK(rows.at(1).join(u'|') == u"Consistent ring|39|39|48|0|1.75×|20 virtual nodes");
    CHECK(rows.at(2).join(u'|') == u"Modulo N|195|54|48|141|1.13×|5 databases");

    QWidget& second = *driver.widget("pane2").findChild<QPushButton*>();
    choose(driver, second, {QStringLiteral("Consistent ring")});
    choose(driver, second, {QStringLiteral("Virtual nodes each"), QStringLiteral("100")});
    driver.click(driver.pointIn(*driver.widget("vnodes").findChild<QSlider*>(), 0));
    CHECK(driver.workspace().player().scenes().at(0)->cluster().tokenTotal() == 5);
    CHECK(driver.workspace().player().scenes().at(1)->cluster().tokenTotal() == 500);

    choose(driver, driver.widget("compare"), {QStringLiteral("Add a pane")});
    CHECK(driver.widget("pane3").isVisible());
    driver.press(Qt::Key_C);
    CHECK(driver.picture().isVisible());
}

TEST_CASE("Racks are dealt, joined and failed together") {
    WindowDriver driver;
    WindowDriver::answering([&] { driver.widget<QAction>("dealRacks").trigger(); },
                            [](QWidget& dialog) { enterText(dialog, QStringLiteral("2")); });
    driver.scene();
    driver.press(Qt::Key_A);
    driver.press(Qt::Key_F, Qt::ShiftModifier);
    CHECK(driver.steps() == u"{'add': {'name': 'DB 4', 'rack': 'R2'}}, {'fail': {'rack': 'R2'}}");
    CHECK(driver.scene().caption.headline.startsWith(u"Rack R2 failed"));
    driver.press(Qt::Key_R);
    CHECK(driver.scene().cluster().failedCount() == 0);
}

TEST_CASE("An experiment runs in the background, and can be cancelled") {
    WindowDriver driver;
    WindowDriver::answering([&] { driver.press(Qt::Key_X); },
                            [](QWidget& open) {
                                auto& dialog = static_cast<ExperimentDialog&>(open);
                                QTest::keyClick(dialog.findChild<QListWidget*>(), Qt::Key_Down);
                                REQUIRE(
                                    QTest::qWaitFor([&] { return dialog.outcome().has_value(); }, 120'000));
                                CHECK(dialog.outcome()->setup.kind == ExperimentKind::Movement);

                                dialog.findChild<QSpinBox*>(QStringLiteral("trials"))->setValue(10'000);
                                auto* cancel = dialog.findChild<QPushButton*>(QStringLiteral("runOrCancel"));
                                CHECK(cancel->text() == u"Cancel");
                                QTest::mouseClick(cancel, Qt::LeftButton);
                                CHECK(cancel->text() == u"Run");
                                CHECK_FALSE(dialog.outcome().has_value());
                            });
}

} // namespace ringlab::test
