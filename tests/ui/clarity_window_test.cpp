#include "tests/support/catch.h"
#include "tests/support/scenarios.h"
#include "tests/support/window_driver.h"
#include "ui/picture/ring/ring_geometry.h"

#include <QAction>
#include <QLineEdit>
#include <QMenu>
#include <QSettings>
#include <QSpinBox>
#include <QTest>

namespace ringlab::test {

TEST_CASE("A new user is greeted once, and the first screen makes way for anything") {
    QSettings().clear();
    {
        WindowDriver driver;
        driver.window().begin();
        driver.scene();
        CHECK(driver.widget("welcome").isVisible());
        driver.click("firstLesson");
        CHECK(driver.document().lesson() == u"why-shard");
        CHECK_FALSE(driver.widget("welcome").isVisible());
    }
    WindowDriver returning;
    returning.window().begin();
    CHECK(returning.window().findChild<QWidget*>(QStringLiteral("welcome")) == nullptr);
    QSettings().clear();
}

TEST_CASE("Several databases are added in one step, with a name, a weight and a rack") {
    WindowDriver driver;
    WindowDriver::answering(
        [&] { driver.press(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier); },
        [](QWidget& dialog) {
            for (const auto& [field, text] : {std::pair("name", "web-8"), {"weight", "2"}, {"rack", "r1"}}) {
                dialog.findChild<QLineEdit*>(QLatin1String(field))->setText(QLatin1String(text));
            }
            dialog.findChild<QSpinBox*>()->setFocus();
            enterText(dialog, QStringLiteral("2"));
        });
    CHECK(
        driver.steps() ==
        u"{'add': [{'name': 'web-8', 'weight': 2, 'rack': 'r1'}, {'name': 'web-9', 'weight': 2, 'rack': 'r1'}]}");
}

TEST_CASE("An action that cannot apply is disabled and says why") {
    WindowDriver driver(scenarioWith(numberedNodes(4) + R"(, "replicas": 2, "keys": {"count": 99})"));
    const auto actionOf = [&](const char* name) {
        return driver.window().centralWidget()->findChild<QAction*>(QLatin1String(name));
    };
    CHECK_FALSE(actionOf("repair")->isEnabled());
    CHECK(actionOf("repair")->toolTip().contains(u"already has all its copies"));
    CHECK_FALSE(actionOf("fail")->isEnabled());
    for (const Qt::Key key : {Qt::Key_P, Qt::Key_Down, Qt::Key_F, Qt::Key_P, Qt::Key_P}) {
        driver.press(key);
    }
    CHECK(driver.steps() == u"{'fail': 'DB 1'}, {'repair': true}");
    CHECK(actionOf("rackAware")->isVisible());
    driver.document().replace(scenarioWith(numberedNodes(4) + R"(, "system": "cassandra")"));
    driver.scene();
    CHECK_FALSE(actionOf("rackAware")->isVisible());
}

TEST_CASE("While presenting, a key is asked for in a box, and layers are switched from a menu") {
    WindowDriver driver;
    driver.workspace().attention().findKey("key-0");
    driver.press(Qt::Key_F5);
    WindowDriver::answering([&] { driver.press(Qt::Key_F, Qt::ControlModifier); },
                            [](QWidget& dialog) {
                                QTest::keyClicks(dialog.focusWidget(), QStringLiteral("alice"));
                                QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
                            });
    CHECK(driver.workspace().attention().foundKey() == "alice");
    WindowDriver::answering(
        [&] { driver.press(Qt::Key_V); },
        [](QWidget& menu) { menu.findChild<QAction*>(QStringLiteral("plain"))->trigger(); });
    CHECK(driver.document().scenario().layers.isPlain());
    driver.scene();
    CHECK_FALSE(driver.widget("loadChart").isVisible());
}

TEST_CASE("Larger type while presenting makes the databases no smaller") {
    WindowDriver driver(startingScenario(), {1024, 768});
    driver.press(Qt::Key_F5);
    const auto width = [&] {
        return driver.picture().picture().databaseBox(0).value().width() * driver.picture().scale();
    };
    const double before = width();
    driver.press(Qt::Key_Plus);
    CHECK(width() >= before);
}

TEST_CASE("The window fits a projector, and on a laptop the ring and the list have room") {
    WindowDriver driver(scenarioWith(numberedNodes(12) + R"(, "keys": {"count": 240})"), {1366, 724});
    CHECK(driver.window().minimumSizeHint().width() <= 1008);
    CHECK(2 * driver.picture().picture().ring()->radius() * driver.picture().scale() >= 480);
    CHECK(driver.widget("databases").height() >= 6 * 30);
}

TEST_CASE("Another noun rewords the window, and Undo takes it back") {
    WindowDriver driver;
    auto& nouns = driver.widget<QMenu>("nouns");
    Q_EMIT nouns.aboutToShow();
    nouns.findChild<QAction*>(QStringLiteral("caches"))->trigger();
    driver.scene();
    CHECK(driver.scene().caption.headline == u"3 caches share 240 keys");
    driver.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(driver.scene().caption.headline == u"3 databases share 240 keys");
}

} // namespace ringlab::test
