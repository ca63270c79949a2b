#include "core/io/opening.h"
#include "tests/support/catch.h"
#include "tests/support/scenarios.h"
#include "tests/support/window_driver.h"
#include "ui/document/lessons.h"
#include "ui/platform/desktop.h"

#include <QAction>
#include <QClipboard>
#include <QDir>
#include <QLabel>
#include <QPushButton>

namespace ringlab::test {
namespace {

constexpr QSize phone(390, 760);

void tap(WindowDriver& driver, const char* name) {
    for (QAbstractButton* button : driver.window().findChildren<QAbstractButton*>(QLatin1String(name))) {
        if (button->isVisible()) {
            driver.click(driver.pointIn(*button, 0.5));
            return;
        }
    }
    FAIL("no button " << name << " is on show");
}

/// The visible buttons that stick out of the window, or are too small for a finger.
QStringList awkwardButtons(QWidget& window) {
    QStringList names;
    for (const QAbstractButton* button : window.findChildren<QAbstractButton*>()) {
        const QRect box(button->mapTo(&window, QPoint()), button->size());
        if (button->isVisible() &&
            (!window.rect().contains(box) || std::min(box.width(), box.height()) < 32)) {
            names << button->objectName() + u'/' + button->text();
        }
    }
    return names;
}

class Hosted final : public Desktop {
public:
    QString publicAddress() const override { return QStringLiteral("https://example.org/ringlab.html"); }
    void announce(const QString& text) override { spoken = text; }

    QString spoken;
};

} // namespace

TEST_CASE("On a phone, one button plays every lesson from the first to the last") {
    WindowDriver driver(startingScenario(), GENERATE(false, true) ? phone.transposed() : phone);
    driver.window().files().open(lessonPrefix + lessonIds().front());
    QStringList played;
    for (int taps = 0; taps < 1000 && driver.widget("onward").isVisible(); ++taps) {
        if (!played.contains(driver.document().lesson())) {
            played << driver.document().lesson();
            driver.scene();
            CHECK(awkwardButtons(driver.window()).join(u' ') == QString());
        }
        tap(driver, "onward");
    }
    CHECK(played == lessonIds());
    CHECK(driver.document().step() >= driver.document().scenario().steps.size());
}

TEST_CASE("On a phone, buttons add and fail a database, and one that cannot act says why") {
    WindowDriver driver(startingScenario(), phone);
    CHECK(driver.window().size() == phone);
    CHECK(awkwardButtons(driver.window()).join(u' ') == QString());
    tap(driver, "fail");
    CHECK(driver.widget<QLabel>("toast").text().contains(u"Select"));
    tap(driver, "add");
    driver.click(driver.database(0));
    tap(driver, "fail");
    CHECK(driver.steps() == QStringLiteral("{'add': 'DB 4'}, {'fail': 'DB 1'}"));
}

TEST_CASE("A window changes its layout with its size, and keeps its work") {
    WindowDriver driver(startingScenario(), {1280, 720});
    driver.press(Qt::Key_A);
    for (const QSize size : {phone, QSize(1024, 768), QSize(900, 700), QSize(1280, 480)}) {
        driver.window().resize(size);
        CHECK(driver.scene().cluster().memberCount() == 4);
        CHECK((driver.window().findChild<QWidget*>(QStringLiteral("narrow")) == nullptr) ==
              (size == QSize(1024, 768)));
    }
    driver.press(Qt::Key_A);
    CHECK(driver.scene().cluster().memberCount() == 5);
}

TEST_CASE("A copied link opens the same step, and its caption and note are spoken") {
    Hosted hosted;
    // Work that an earlier test left unsaved would come back in place of the link.
    QDir(qEnvironmentVariable("RINGLAB_RECOVERY_DIR")).removeRecursively();
    WindowDriver driver(startingScenario(), phone);
    driver.window().files().follow("lesson=add-remove&step=1");
    const Scene& scene = driver.scene();
    CHECK(hosted.spoken.contains(scene.caption.headline));
    CHECK(hosted.spoken.contains(scene.noteParagraphs(false).back().text));
    driver.window().findChild<QAction*>(QStringLiteral("copyLink"))->trigger();
    CHECK(QGuiApplication::clipboard()->text() ==
          QStringLiteral("https://example.org/ringlab.html#lesson=add-remove&step=1"));

    tap(driver, "add");
    driver.window().findChild<QAction*>(QStringLiteral("copyLink"))->trigger();
    CHECK(parseOpening(QGuiApplication::clipboard()->text().section(u'#', 1).toLatin1()).scenario ==
          driver.document().scenario());
}

} // namespace ringlab::test
