#include "core/io/scenario_file.h"
#include "tests/support/catch.h"
#include "tests/support/scenarios.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

namespace ringlab::test {
namespace {

auto pressing(QMessageBox::StandardButton button) {
    return [button](QWidget& box) {
        QTest::mouseClick(static_cast<QMessageBox&>(box).button(button), Qt::LeftButton);
    };
}

auto choosing(const QString& path) {
    return [path](QWidget& dialog) {
        dialog.findChild<QLineEdit*>(QStringLiteral("fileNameEdit"))->setText(path);
        static_cast<QDialog&>(dialog).accept();
    };
}

void drop(WindowDriver& driver, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter({600, 400}, Qt::CopyAction, &data, {}, {});
    QCoreApplication::sendEvent(&driver.window(), &enter);
    QDropEvent dropped({600, 400}, Qt::CopyAction, &data, {}, {});
    QCoreApplication::sendEvent(&driver.window(), &dropped);
    QCoreApplication::processEvents();
}

} // namespace

TEST_CASE("What the window saves opens again, detour and all, and is a recent file") {
    const QTemporaryDir folder;
    WindowDriver driver(scenarioWith(failureStory));
    driver.press(Qt::Key_Left);
    driver.press(Qt::Key_A);
    const Scenario edited = driver.document().scenario();
    CHECK(driver.window().isWindowModified());
    WindowDriver::answering([&] { driver.press(Qt::Key_S, Qt::ControlModifier); },
                            choosing(folder.filePath(QStringLiteral("R&D"))));
    CHECK_FALSE(driver.window().isWindowModified());
    CHECK(loadScenario(folder.filePath(QStringLiteral("R&D.ringlab"))) == edited);

    driver.press(Qt::Key_N, Qt::ControlModifier);
    CHECK(driver.document().scenario() == startingScenario());
    auto& recent = driver.widget<QMenu>("recent");
    Q_EMIT recent.aboutToShow();
    CHECK(recent.actions().front()->text().endsWith(u"R&&D.ringlab"));
    recent.actions().front()->trigger();
    CHECK(driver.document().scenario() == edited);
}

TEST_CASE("Unsaved work is never discarded unasked") {
    const QTemporaryDir folder;
    const QString path = folder.filePath(QStringLiteral("story.ringlab"));
    createFile(path, fileWith(failureStory));
    WindowDriver driver;
    driver.press(Qt::Key_A);
    WindowDriver::answering([&] { driver.press(Qt::Key_N, Qt::ControlModifier); },
                            pressing(QMessageBox::Cancel));
    WindowDriver::answering([&] { CHECK_FALSE(driver.window().close()); }, pressing(QMessageBox::Cancel));
    WindowDriver::answering([&] { drop(driver, path); }, pressing(QMessageBox::Cancel));
    CHECK(driver.steps() == u"{'add': 'DB 4'}");
    WindowDriver::answering([&] { drop(driver, path); }, pressing(QMessageBox::Discard));
    CHECK(driver.document().scenario() == scenarioWith(failureStory));
}

TEST_CASE("A bad file or a failed save leaves the open scenario as it was") {
    const QTemporaryDir folder;
    const QString path = folder.filePath(QStringLiteral("story.ringlab"));
    createFile(path, fileWith(failureStory));
    WindowDriver driver;
    WindowDriver::answering([&] { driver.press(Qt::Key_O, Qt::ControlModifier); }, choosing(path));
    driver.scene();
    driver.press(Qt::Key_A);
    const Scenario edited = driver.document().scenario();
    const auto expecting = [](const char16_t* words) {
        return [words](QWidget& box) { CHECK(static_cast<QMessageBox&>(box).text().contains(words)); };
    };

    createFile(path, fileWith(R"("vnodes": 0)"));
    WindowDriver::answering([&] { drop(driver, path); }, expecting(u"story.ringlab: vnodes: must be"));
    driver.scene();
    REQUIRE(QDir(folder.path()).removeRecursively());
    WindowDriver::answering([&] { driver.press(Qt::Key_S, Qt::ControlModifier); },
                            expecting(u"was not saved"));
    CHECK(driver.document().scenario() == edited);
    CHECK(driver.document().isModified());
}

TEST_CASE("The export dialog previews, saves and remembers") {
    const QTemporaryDir folder;
    WindowDriver driver(scenarioWith(failureStory));
    WindowDriver::answering(
        [&] { driver.click("export"); },
        [&](QWidget& dialog) {
            auto* save = dialog.findChild<QPushButton*>(QStringLiteral("save"));
            const auto preview = [&] {
                CHECK(QTest::qWaitFor([&] { return save->isEnabled(); }, 60'000));
                return dialog.findChild<QLabel*>(QStringLiteral("preview"))->pixmap().toImage();
            };
            const QImage wide = preview();
            QTest::keyClick(dialog.findChild<QComboBox*>(QStringLiteral("sizePreset")), Qt::Key_Down);
            CHECK(preview().width() < wide.width());
            WindowDriver::answering([&] { QTest::mouseClick(save, Qt::LeftButton); },
                                    choosing(folder.filePath(QStringLiteral("slide"))));
        });
    CHECK(QImage(folder.filePath(QStringLiteral("slide.png"))).size() == QSize(1600, 1200));

    driver.scene();
    driver.press(Qt::Key_C, Qt::ControlModifier);
    REQUIRE(QTest::qWaitFor([] { return !QApplication::clipboard()->image().isNull(); }, 60'000));
    CHECK(QApplication::clipboard()->image().size() == QSize(1600, 1200));
    CHECK(
        QApplication::clipboard()->mimeData()->data(QStringLiteral("image/svg+xml")).contains("DB 4 failed"));
    QSettings().clear();
}

} // namespace ringlab::test
