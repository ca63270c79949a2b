#include "core/io/scenario_file.h"
#include "tests/support/catch.h"
#include "tests/support/scenarios.h"
#include "tests/support/window_driver.h"
#include "ui/platform/platform.h"

#include <QDir>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <sys/resource.h>

#include <csignal>
#endif

namespace ringlab::test {
namespace {

/// A scenario file, and a recovery folder that no other test has used.
struct Desk {
    Desk() {
        qputenv("RINGLAB_RECOVERY_DIR", copies.path().toLocal8Bit());
        createFile(path, fileWith(failureStory));
    }
    ~Desk() { qputenv("RINGLAB_RECOVERY_DIR", usual); }

    qsizetype copyCount() const { return copies.entryList({QStringLiteral("*.ringlab")}).size(); }
    bool comesToHave(qsizetype count) const {
        return QTest::qWaitFor([&] { return copyCount() == count; }, 60'000);
    }

    /// Opens the file, or nothing, adds a database, and ends without closing.
    Scenario abandon(const QString& file) const {
        const qsizetype before = copyCount();
        WindowDriver driver;
        if (!file.isEmpty()) {
            driver.window().files().open(file);
        }
        driver.press(Qt::Key_A);
        REQUIRE(comesToHave(before + 1));
        return driver.document().scenario();
    }

    QByteArray usual = qgetenv("RINGLAB_RECOVERY_DIR");
    QTemporaryDir folder;
    QString path = folder.filePath(QStringLiteral("story.ringlab"));
    QDir copies{folder.filePath(QStringLiteral("copies"))};
};

void save(WindowDriver& driver) {
    driver.press(Qt::Key_S, Qt::ControlModifier);
}

} // namespace

TEST_CASE("A great many keys are kept once, apart from the edits, and come back with them") {
    const Desk desk;
    Scenario scenario = scenarioWith(failureStory);
    std::vector<ListedKey> keys(100'001);
    for (std::size_t key = 0; key < keys.size(); ++key) {
        keys[key].name = "k" + std::to_string(key);
    }
    scenario.keys = KeySet(std::move(keys), 0);
    saveScenario(scenario, desk.path);
    const auto keysFiles = [&] { return QDir(desk.copies.path()).entryList({QStringLiteral("*.keys")}); };
    desk.abandon(desk.path);
    const QStringList first = keysFiles();
    REQUIRE(first.size() == 1);
    Scenario edited;
    {
        WindowDriver again;
        again.window().files().open(desk.path);
        again.scene();
        again.press(Qt::Key_A);
        edited = again.document().scenario();
        Q_EMIT platform().leaving();
    }
    CHECK(keysFiles() == first);

    WindowDriver driver;
    driver.window().files().open(desk.path);
    driver.scene();
    CHECK(
        (driver.document().scenario() == edited && edited.steps.size() == 5 && edited.keys == scenario.keys));
    save(driver);
    CHECK(QTest::qWaitFor([&] { return desk.copyCount() == 0 && keysFiles().isEmpty(); }, 60'000));
}

TEST_CASE("Unsaved work comes back with its own file, marked unsaved, until it is saved") {
    const Desk desk;
    const Scenario edited = desk.abandon(desk.path);
    CHECK(loadScenario(desk.path) == scenarioWith(failureStory));
    WindowDriver driver;
    driver.window().files().recoverUntitled();
    CHECK_FALSE(driver.widget("recoveryNotice").isVisible());
    CHECK(driver.widget<QLabel>("toast").text().contains(u"“story.ringlab” are waiting"));
    driver.window().files().open(desk.folder.filePath(QStringLiteral("copies/../story.ringlab")));
    CHECK(driver.document().scenario() == edited);
    CHECK(driver.window().isWindowModified());
    CHECK(driver.widget("recoveryNotice").isVisible());
    CHECK(desk.copyCount() == 1);
    driver.scene();
    save(driver);
    CHECK(loadScenario(desk.path) == edited);
    CHECK_FALSE(driver.widget("recoveryNotice").isVisible());
    CHECK(desk.comesToHave(0));
}

TEST_CASE("Recovered work can be discarded, and that can be undone") {
    const Desk desk;
    const Scenario edited = desk.abandon({});
    WindowDriver driver;
    driver.window().files().recoverUntitled();
    driver.scene();
    driver.click("discardRecovered");
    CHECK(driver.document().scenario() == startingScenario());
    CHECK(desk.comesToHave(0));
    driver.press(Qt::Key_Z, Qt::ControlModifier);
    CHECK(driver.document().scenario() == edited);
    CHECK(desk.comesToHave(1));
    WindowDriver::answering(
        [&] { driver.window().close(); },
        [](QWidget& box) { static_cast<QMessageBox&>(box).button(QMessageBox::Discard)->click(); });
    CHECK(desk.comesToHave(0));
}

TEST_CASE("A window neither takes nor overwrites the work of one that is open") {
    const Desk desk;
    WindowDriver first;
    first.press(Qt::Key_A);
    REQUIRE(desk.comesToHave(1));
    WindowDriver second;
    second.window().files().recoverUntitled();
    CHECK(second.document().scenario() == startingScenario());
    second.press(Qt::Key_S);
    CHECK(desk.comesToHave(2));
}

TEST_CASE("Work comes back although its file is gone") {
    const Desk desk;
    const Scenario edited = desk.abandon(desk.path);
    QFile::remove(desk.path);
    WindowDriver driver;
    WindowDriver::answering([&] { driver.window().files().open(desk.path); }, [](QWidget&) {});
    CHECK(driver.document().scenario() == edited);
}

TEST_CASE("A file that changed on disk, even before a recovery, is replaced only when the user says so") {
    const Desk desk;
    const bool isRecovered = GENERATE(false, true);
    const QByteArray theirs = fileWith(numberedNodes(9));
    if (isRecovered) {
        desk.abandon(desk.path);
        createFile(desk.path, theirs);
    }
    WindowDriver driver;
    driver.window().files().open(desk.path);
    createFile(desk.path, theirs);
    driver.press(Qt::Key_A);
    WindowDriver::answering([&] { save(driver); }, [](QWidget&) {});
    CHECK(readFile(desk.path) == theirs);
    driver.scene();
    WindowDriver::answering(
        [&] { save(driver); },
        [](QWidget& box) { box.findChild<QPushButton*>(QStringLiteral("replace"))->click(); });
    CHECK(loadScenario(desk.path) == driver.document().scenario());
}

TEST_CASE("The user is told when unsaved work cannot be kept") {
    const Desk desk;
    createFile(desk.copies.path(), "a file in the folder's place");
    WindowDriver driver;
    driver.press(Qt::Key_A);
    const QLabel& warning = driver.widget<QLabel>("recoveryWarning");
    REQUIRE(QTest::qWaitFor([&] { return warning.text().contains(u"would not survive a crash"); }, 60'000));
    driver.press(Qt::Key_A);
    CHECK(warning.isVisible());
    QFile::remove(desk.copies.path());
    driver.press(Qt::Key_A);
    CHECK(QTest::qWaitFor([&] { return warning.isHidden(); }, 60'000));
}

TEST_CASE("Nonsense in the settings does not stop the start") {
    for (const char* key : {"windowGeometry", "theme", "language", "recentFiles", "reducedMotion"}) {
        QSettings().setValue(key, QByteArray("\x01\xD9\xD0\xCB@Variant("));
    }
    WindowDriver driver;
    driver.press(Qt::Key_A);
    CHECK(driver.scene().cluster().memberCount() == 4);
    QSettings().clear();
}

#ifdef Q_OS_UNIX
TEST_CASE("Unsaved work comes back while the disk is full") {
    const Desk desk;
    const Scenario left = desk.abandon(desk.path);
    WindowDriver driver;
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit full{0, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &full);
    driver.window().files().open(desk.path);
    setrlimit(RLIMIT_FSIZE, &usual);
    CHECK(driver.document().scenario() == left);
}
#endif

} // namespace ringlab::test
