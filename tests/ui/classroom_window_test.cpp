#include "core/base/text.h"
#include "core/io/scenario_file.h"
#include "tests/support/catch.h"
#include "tests/support/in_language.h"
#include "tests/support/scenarios.h"
#include "tests/support/window_driver.h"
#include "ui/features/classroom/exercise_dialog.h"
#include "ui/window/preferences.h"

#include <QAccessible>
#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>

namespace ringlab::test {

TEST_CASE("Presenting shows only the picture and the chart, a beat at a time, and editing still works") {
    WindowDriver driver(scenarioWith(failureStory));
    driver.press(Qt::Key_Home);
    driver.press(Qt::Key_F5);
    CHECK(driver.window().isFullScreen());
    CHECK((driver.picture().isVisible() && driver.widget("loadChart").isVisible()));
    CHECK_FALSE((driver.widget("controls").isVisible() || driver.widget("toolbar").isVisible()));

    for (const double end : Beats::ends) {
        driver.press(Qt::Key_PageDown);
        CHECK(driver.document().step() == 1);
        CHECK(driver.workspace().playback().target() == end);
        CHECK(driver.workspace().presenter().isWithheld == (end < 1));
    }
    driver.press(Qt::Key_PageUp);
    CHECK(driver.workspace().playback().time() == Beats::ends[1]);

    const double usual = driver.workspace().player().typeScale(900);
    driver.press(Qt::Key_Plus);
    CHECK(driver.workspace().player().typeScale(900) > usual);

    driver.press(Qt::Key_End);
    driver.press(Qt::Key_A);
    CHECK(driver.steps().endsWith(u"{'add': 'DB 6'}"));
    driver.press(Qt::Key_Escape);
    CHECK_FALSE(driver.window().isFullScreen());
    CHECK(driver.widget("controls").isVisible());
}

TEST_CASE("A hidden answer holds the keys and every figure back until the class has guessed") {
    WindowDriver driver;
    driver.press(Qt::Key_H);
    driver.press(Qt::Key_A);
    CHECK(driver.scene().cluster().memberCount() == 3);
    CHECK(driver.scene().transition.moved == 0);
    CHECK(Beats(driver.workspace().playback().target()).spotlight == 0);
    driver.press(Qt::Key_Right);
    CHECK(driver.scene().cluster().memberCount() == 4);
    CHECK(driver.scene().transition.moved > 0);
}

TEST_CASE("A user leaves a lesson, tries something and comes back to the same place") {
    WindowDriver driver;
    driver.window().files().open(QStringLiteral("lesson:one-token"));
    const Scenario lesson = driver.document().scenario();
    for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Right, Qt::Key_S, Qt::Key_A, Qt::Key_A}) {
        driver.press(key);
    }
    CHECK(driver.scene().cluster().memberCount() == 7);
    while (!driver.document().scenario().setAside.empty()) {
        driver.press(Qt::Key_B, Qt::ControlModifier);
    }
    CHECK(driver.document().scenario() == lesson);
    CHECK(driver.document().step() == 2);
    CHECK(driver.workspace().presenter().isWithheld);
}

TEST_CASE("Any step can be given a note with live figures, which is saved and can be undone") {
    WindowDriver driver(scenarioWith(failureStory));
    CHECK_FALSE(driver.widget("note").isVisible());
    WindowDriver::answering([&] { driver.press(Qt::Key_N); },
                            [](QWidget& dialog) {
                                dialog.findChild<QPlainTextEdit*>(QStringLiteral("note"))
                                    ->setPlainText(QStringLiteral("<b>{unavailable}</b> are out"));
                                QTest::keyClick(&dialog, Qt::Key_Return);
                            });
    driver.scene();
    CHECK(driver.widget("note").accessibleName() == u"<b>33</b> are out");
    CHECK(formatScenario(driver.document().scenario())
              .contains(R"({"fail": "DB 4", "note": "<b>{unavailable}</b> are out"})"));
    driver.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK_FALSE(driver.widget("note").isVisible());
}

TEST_CASE("A student answers an exercise by clicking on the ring, and gets the reason") {
    WindowDriver driver;
    WindowDriver::answering(
        [&] { driver.press(Qt::Key_E); },
        [](QWidget& widget) {
            const QWidget& dialog = widget;
            const ExerciseView& view = *dialog.findChild<ExerciseView*>();
            const auto answerWith = [&](Position position) {
                QTest::mouseClick(dialog.windowHandle(), Qt::LeftButton, {}, view.pointOf(position));
                dialog.findChild<QPushButton*>(QStringLiteral("onward"))->click();
                return dialog.findChild<QLabel*>(QStringLiteral("verdict"))->text();
            };
            const NodeSpec owner = *std::ranges::find(*view.exercise().scenario.nodes,
                                                      view.exercise().answer.names.front(), &NodeSpec::name);
            CHECK(answerWith(owner.pinned.front()) ==
                  QStringLiteral("Right: %1.").arg(toQString(owner.name)));
            CHECK(dialog.findChild<QLabel*>(QStringLiteral("reason"))
                      ->text()
                      .endsWith(QStringLiteral(" at %1.").arg(owner.pinned.front())));
            for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Space, Qt::Key_Return}) {
                QTest::keyClick(dialog.focusWidget(), key);
            }
            CHECK(dialog.findChild<QLabel*>(QStringLiteral("reason"))
                      ->text()
                      .startsWith(u"The newcomer takes"));
        });
}

TEST_CASE("The language changes without losing work") {
    const InLanguage afterwards("en");
    WindowDriver driver;
    driver.press(Qt::Key_A);
    driver.widget<QComboBox>("speed").setCurrentIndex(4);
    driver.workspace().attention().findKey("alice");
    auto& menu = driver.widget<QMenu>("languages");
    Q_EMIT menu.aboutToShow();
    menu.actions().back()->trigger();
    QCoreApplication::processEvents();
    CHECK(driver.scene().caption.headline.contains(u"ключ"));
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    CHECK(driver.widget<QComboBox>("speed").currentText() == u"4×");
    CHECK(driver.widget<QLineEdit>("findKey").text() == u"alice");
    CHECK(driver.steps() == u"{'add': 'DB 4'}");
    driver.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(driver.steps().isEmpty());
    preferences::setLanguage(languages.front());
}

TEST_CASE("A screen reader is given the caption and each database") {
    WindowDriver driver(scenarioWith(failureStory));
    const QAccessibleInterface& ring = *QAccessible::queryAccessibleInterface(&driver.picture());
    CHECK((ring.text(QAccessible::Name) + ring.text(QAccessible::Description))
              .contains(u"DB 4 failed: 33 of 240"));
    REQUIRE(ring.childCount() == 5);
    CHECK(ring.child(1)->text(QAccessible::Name).contains(u"DB 2"));
    CHECK(ring.child(1)->text(QAccessible::Description).contains(u"103"));
}

TEST_CASE("With reduced motion a step is shown finished at once") {
    WindowDriver driver;
    driver.widget<QAction>("reducedMotion").trigger();
    driver.press(Qt::Key_A);
    CHECK(driver.workspace().playback().time() == 1);
    driver.widget<QAction>("reducedMotion").trigger();
}

} // namespace ringlab::test
