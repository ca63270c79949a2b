#include "core/base/text.h"
#include "core/check/program.h"
#include "core/io/opening.h"
#include "core/io/scenario_file.h"
#include "tests/support/answer_sheets.h"
#include "tests/support/catch.h"
#include "tests/support/student_programs.h"
#include "tests/support/window_driver.h"
#include "ui/document/lessons.h"
#include "ui/figures/exercise_picture.h"
#include "ui/picture/scene_maker.h"
#include "ui/widgets/dialogs.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QTest>

namespace ringlab::test {
namespace {

template <typename Widget>
Widget& partOf(const QWidget& whole, const char* name) {
    auto* part = whole.findChild<Widget*>(QLatin1String(name));
    REQUIRE(part != nullptr);
    return *part;
}

void pickOption(const QWidget& whole, const std::string& text) {
    const QList<QPushButton*> buttons = whole.findChildren<QPushButton*>(QStringLiteral("option"));
    const auto button = std::ranges::find(buttons, QString::fromStdString(text), &QPushButton::text);
    REQUIRE(button != buttons.end());
    (*button)->click();
}

void answerFileDialog(QPushButton& opener, const QString& path) {
    WindowDriver::answering([&] { opener.click(); },
                            [&](QWidget& files) {
                                partOf<QLineEdit>(files, "fileNameEdit").setText(path);
                                static_cast<QDialog&>(files).accept();
                            });
}

QString noteOf(WindowDriver& driver) {
    return driver.widget("note").accessibleName();
}

} // namespace

TEST_CASE("A student predicts with a click, and then sees that beside the outcome") {
    WindowDriver driver(loadLesson(QStringLiteral("line-to-ring")));
    driver.document().goTo(1, Motion::Still);
    driver.press(Qt::Key_Right);
    pickOption(driver.window(), "B");
    CHECK_FALSE(noteOf(driver).contains(u"predicted"));
    driver.click("onward");
    CHECK(noteOf(driver).contains(u"Not quite: you predicted B, but the outcome is C."));
    CHECK_FALSE(driver.widget("prediction").isVisible());

    driver.press(Qt::Key_Right);
    CHECK(driver.widget<QPushButton>("onward").text() == u"Show the answer");
    driver.click(driver.database(1));
    driver.press(Qt::Key_Right);
    CHECK(noteOf(driver).contains(u"Right: you predicted B."));

    driver.press(Qt::Key_Right);
    driver.press(Qt::Key_Right);
    CHECK_FALSE(noteOf(driver).contains(u"predicted"));
    CHECK_FALSE(driver.document().isModified());
}

TEST_CASE("A number or a position is right if it is near enough, also across the top of the ring") {
    WindowDriver driver(scenarioWith(
        R"("space": 100, "nodes": [{"name": "A", "tokens": [30]}], "keys": {"list": [{"name": "k", "hash": 99}, {"name": "j", "hash": 20}]},
"steps": [{"add": {"name": "B", "tokens": [10]}, "question": "?", "predict": "moved_percent"}, {"question": "?", "predict": "position:k"}])"));
    driver.document().goTo(0, Motion::Still);
    driver.press(Qt::Key_Right);
    driver.click("number");
    driver.type(QStringLiteral("9,5/20"));
    driver.press(Qt::Key_Return);
    CHECK(noteOf(driver).contains(u"Close enough: you predicted 47.5%, and the outcome is 50"));
    driver.press(Qt::Key_Right);
    driver.click(driver.onRing(0.01));
    driver.press(Qt::Key_Right);
    CHECK(noteOf(driver).contains(u"Close enough: you predicted 1, and the outcome is 99."));
}

TEST_CASE("While presenting, the choices are listed and one key still goes on") {
    WindowDriver driver(loadLesson(QStringLiteral("chord")));
    driver.document().goTo(0, Motion::Still);
    driver.press(Qt::Key_F5);
    driver.press(Qt::Key_Right);
    CHECK(noteOf(driver).endsWith(u"c) N32\nd) N42"));
    CHECK_FALSE(driver.widget("prediction").isVisible());
    driver.press(Qt::Key_Right);
    CHECK_FALSE(driver.workspace().presenter().isWithheld);
}

TEST_CASE("The right choice in each lesson is the one that its written answer gives") {
    QStringList right;
    for (const QString& id : lessonIds()) {
        const Scenario lesson = loadLesson(id);
        SceneMaker maker(lesson);
        for (const auto& [step, annotation] : lesson.script) {
            if (const std::optional<Prediction>& prediction = annotation->prediction) {
                const PlayedStep played = maker.scenes(step).front()->transition;
                REQUIRE(answerKeyOf(*prediction, played));
                right << (prediction->choices.empty()
                              ? QString()
                              : outcomeText(*prediction, played).mid(1).chopped(1).left(12).trimmed());
            }
        }
    }
    right.removeAll(QString());
    CHECK(
        right.join(u'|') ==
        QStringLiteral(
            "6|A larger par|No|Uneven|One|Yes|No|One|No|No|No|They are los|No|It becomes u|No|N42|No|More even|Nobody|The hit rate|No|More users w|Yes|No|No|No|One database|One|All of them|To one datab"));
}

TEST_CASE("A prediction that could not be marked is refused with its cause") {
    const auto refusal = [](const std::string& prediction) {
        return refusalOf([&] {
            scenarioWith(R"("steps": [{"add": "A", "question": "?", "predict": )" + prediction + "}]");
        });
    };
    CHECK(refusal(R"("movd")").contains(u"not a live figure"));
    CHECK(refusal(R"("owner")").contains(u"not a live figure"));
    CHECK(refusal(R"({"choices": [{"text": "a"}, {"text": "b"}]})").contains(u"exactly one"));
    CHECK(
        refusal(
            R"({"figure": "moved", "choices": [{"text": "a", "up_to": 2}, {"text": "b", "up_to": 1}, {"text": "c"}]})")
            .contains(u"must rise"));
    CHECK(refusalOf([] { scenarioWith(R"("predict": "moved")"); }).contains(u"where there is a question"));
}

TEST_CASE("A teacher gives a question an answer in the window") {
    WindowDriver driver(scenarioWith(failureStory));
    WindowDriver::answering(
        [&] { driver.press(Qt::Key_N); },
        [](QWidget& note) {
            partOf<QPlainTextEdit>(note, "question").setPlainText(QStringLiteral("Who takes over?"));
            WindowDriver::answering(
                [&] { partOf<QPushButton>(note, "predict").click(); },
                [](QWidget& dialog) {
                    partOf<QComboBox>(dialog, "figure").setCurrentText(QStringLiteral("A key’s owner"));
                    partOf<QLineEdit>(dialog, "subject").setFocus();
                    enterText(dialog, QStringLiteral("key-7"));
                });
            partOf<QLineEdit>(note, "title").setFocus();
            QTest::keyClick(note.focusWidget(), Qt::Key_Return);
        });
    CHECK(formatScenario(driver.document().scenario()).contains(R"("predict": "owner:key-7")"));
    CHECK(
        withKeyRenamed(driver.document().scenario().annotation(3), "key-7", "k").prediction.value().figure ==
        "owner:k");
}

TEST_CASE("A long message is wrapped, and not cut off") {
    WindowDriver driver;
    WindowDriver::answering([&] { showFailure(&driver.window(), QStringLiteral("word ").repeated(60), {}); },
                            [](QWidget& box) { CHECK(partOf<QLabel>(box, "qt_msgbox_label").wordWrap()); });
}

TEST_CASE("Every marker and key of an exercise has its label, on paper and on a phone") {
    for (const ExerciseKind kind : ExercisePlan::ofEveryKind().kinds) {
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            const Exercise exercise = makeExercise(kind, seed);
            const State& state =
                kind == ExerciseKind::NewToken ? *exercise.outcome.before : *exercise.outcome.after;
            for (const QSizeF size : state.placement->tokens() != nullptr
                                         ? std::vector<QSizeF>{{476, 349}, {500, 440}, {560, 460}}
                                         : std::vector<QSizeF>()) {
                CAPTURE(wordFor(kind), seed, size.width());
                REQUIRE(exercisePicture(exercise, size, false).labelBoxes().size() >=
                        state.cluster->tokenTotal() + state.keys->size());
            }
        }
    }
}

TEST_CASE("A student does homework without seeing a solution, and a teacher marks it in the window") {
    const QTemporaryDir folder;
    const Homework homework{
        "5", "<b>Week 3</b>", {{ExerciseKind::Owner, ExerciseKind::VirtualNodes, ExerciseKind::Route}, 3}};
    createFile(folder.filePath(QStringLiteral("w.homework")), formatHomework(homework));
    for (const bool isReloaded : {false, true}) {
        WindowDriver student;
        student.window().files().follow(formatOpening({.homework = homework}));
        REQUIRE(QTest::qWaitFor(
            [&] { return student.window().findChild<QLineEdit*>(QStringLiteral("student")) != nullptr; }));
        const QWidget& page = student.widget("homework");
        partOf<QLineEdit>(page, "student").setText(QStringLiteral("s 17"));
        partOf<QPushButton>(page, "start").click();
        if (!isReloaded) {
            pickOption(page, homework.exercise("s 17", 0).answer.names.front());
            partOf<QPushButton>(page, "onward").click();
            QTest::keyClicks(&partOf<QLineEdit>(page, "number"), QStringLiteral("101"));
            CHECK(partOf<QLabel>(page, "verdict").isHidden());
            continue;
        }
        answerFileDialog(partOf<QPushButton>(page, "saveAnswers"), folder.filePath(QStringLiteral("mine")));
        CHECK(partOf<QLabel>(page, "status").text() ==
              u"You have answered 2 of 3. Not answered yet: 3. Now hand in the file mine.answers.");
    }

    WindowDriver teacher;
    WindowDriver::answering([&] { teacher.widget<QAction>("markHomework").trigger(); },
                            [&](QWidget& dialog) {
                                answerFileDialog(partOf<QPushButton>(dialog, "chooseHomework"),
                                                 folder.filePath(QStringLiteral("w.homework")));
                                answerFileDialog(partOf<QPushButton>(dialog, "chooseFolder"), folder.path());
                                CHECK(partOf<QTableWidget>(dialog, "students").item(0, 1)->text() ==
                                      u"1 of 3");
                                answerFileDialog(partOf<QPushButton>(dialog, "saveMarks"),
                                                 folder.filePath(QStringLiteral("marks")));
                            });
    CHECK(readFile(folder.filePath(QStringLiteral("marks-questions.csv")))
              .endsWith("1,owner,1,0,0\n2,virtual-nodes,0,1,0\n3,routes,0,0,1\n"));
}

TEST_CASE("The window checks a program, and shows its wrong moves first", "[tools]") {
    const QTemporaryDir folder;
    createFile(folder.filePath(QStringLiteral("my ring.py")), pythonModulo().text());
    WindowDriver driver;
    WindowDriver::answering(
        [&] { driver.widget<QAction>("checkProgram").trigger(); },
        [&](QWidget& dialog) {
            partOf<QLineEdit>(dialog, "command")
                .setText(commandLineFor(folder.filePath(QStringLiteral("my ring.py"))));
            partOf<QPushButton>(dialog, "run").click();
            const QListWidget& checks = partOf<QListWidget>(dialog, "checks");
            REQUIRE(QTest::qWaitFor([&] { return checks.count() > 0; }, 100'000));
            CHECK(checks.currentItem()->text() ==
                  u"Failed “join”: Keys move only to the database that joins.");
            CHECK(partOf<QPlainTextEdit>(dialog, "detail").toPlainText().contains(u"when C joined"));
            const QImage shown = dialog.grab().toImage();
            int redPixels = 0;
            for (int row = shown.height() / 2; row < shown.height(); ++row) {
                for (int column = shown.width() / 2; column < shown.width(); ++column) {
                    redPixels += shown.pixel(column, row) == Theme::light().danger.rgb() ? 1 : 0;
                }
            }
            CHECK(redPixels > 100);
        });
}

} // namespace ringlab::test
