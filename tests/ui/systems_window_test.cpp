#include "core/base/text.h"
#include "core/model/vocabulary.h"
#include "core/rules/rules.h"
#include "tests/support/catch.h"
#include "tests/support/listings.h"
#include "tests/support/scenarios.h"
#include "tests/support/window_driver.h"
#include "ui/document/commands.h"
#include "ui/features/import/import_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableView>
#include <QTest>

#include <functional>
#include <string>

namespace ringlab::test {
namespace {

void paste(WindowDriver& driver, const std::string& text, const std::function<void(QWidget&)>& answer) {
    QApplication::clipboard()->setText(QString::fromStdString(text));
    WindowDriver::answering(
        [&] { driver.press(Qt::Key_V, Qt::ControlModifier); },
        [&](QWidget& dialog) {
            REQUIRE(QTest::qWaitFor([&] { return !static_cast<ImportDialog&>(dialog).isReading(); }));
            answer(dialog);
        });
}

} // namespace

TEST_CASE("Every system can be picked, explains itself, plays steps and finds a key") {
    for (const Rule* system : realSystems()) {
        CAPTURE(system->profile().id);
        WindowDriver driver;
        Commands(driver.workspace()).switchRule(*system);
        driver.scene();
        CHECK(driver.widget("systemCard").isVisible());
        CHECK(driver.widget("systemCard").accessibleName().contains(u"On failure\n"));
        driver.workspace().attention().findKey("alice");
        for (const Qt::Key key : {Qt::Key_A, Qt::Key_F, Qt::Key_R, Qt::Key_Delete}) {
            driver.press(key);
            CHECK(driver.widget<QLabel>("lookup").text().remove(u'\u200B').contains(
                toQString(lookUp(driver.scene().after(), "alice").hash.value().text())));
            driver.workspace().playback().pauseAt(1);
        }
        CHECK(driver.scene().transition.number == 4);
        CHECK(driver.widget("loadChart").isVisible());
    }
}

TEST_CASE("A pasted ring is previewed, asks for its replication, and answers what if") {
    WindowDriver driver;
    paste(driver, nodetoolRing, [&](QWidget& dialog) {
        CHECK(dialog.findChild<QLabel*>(QStringLiteral("summary"))
                  ->text()
                  .startsWith(u"Found: 3 databases, Cassandra, Murmur3"));
        CHECK_FALSE(driver.document().isModified());
        QTest::keyClick(&dialog, Qt::Key_Return);
    });
    CHECK(optionByName("datacenters").as<CopiesByDatacenter>(driver.scene().cluster().settings().options) ==
          CopiesByDatacenter{{"north", 2}, {"south", 1}});

    driver.press(Qt::Key_A);
    CHECK(driver.steps() == u"{'add': {'name': '10.1.0.3', 'rack': 'a-long-rack-name', 'dc': 'north'}}");
    driver.widget<QTabWidget>("results").setCurrentWidget(&driver.widget("ranges"));
    CHECK(QTest::qWaitFor([&] { return driver.widget<QTableView>("ranges").model()->rowCount() > 0; }));

    driver.press(Qt::Key_Z, Qt::ControlModifier);
    driver.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(driver.document().scenario() == startingScenario());
}

TEST_CASE("A refused import names the line and changes nothing") {
    WindowDriver driver;
    paste(driver, "name;weight\nA;heavy\n", [](QWidget& dialog) {
        CHECK(dialog.findChild<QLabel*>(QStringLiteral("problem"))
                  ->text()
                  .contains(u"line 2: the weight “heavy”"));
        CHECK_FALSE(dialog.findChild<QWidget*>(QStringLiteral("confirm"))->isEnabled());
    });
    CHECK_FALSE(driver.document().isModified());
}

TEST_CASE("A Cassandra token can be dragged, and its node's others keep every digit") {
    WindowDriver driver(scenarioWith(
        R"("system": "cassandra", "nodes": [{"name": "A", "tokens": [0, "4611686018427387905"]}, {"name": "B", "tokens": ["-4611686018427387904"]}])"));
    driver.hold(driver.onRing(0.5));
    driver.moveTo(driver.onRing(0.4));
    driver.release(driver.onRing(0.4));
    CHECK(driver.steps().startsWith(u"{'edit': {'name': 'A', 'tokens': ['-18"));
    CHECK(driver.steps().endsWith(u"'4611686018427387905']}}"));
}

} // namespace ringlab::test
