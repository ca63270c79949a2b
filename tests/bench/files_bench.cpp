#include "core/io/scenario_file.h"
#include "tests/bench/baseline.h"
#include "tests/bench/parts.h"
#include "tests/bench/results.h"
#include "tests/support/answer_sheets.h"
#include "tests/support/process.h"
#include "tests/support/scenarios.h"
#include "tests/support/student_programs.h"
#include "tests/support/window_driver.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonDocument>
#include <QSaveFile>
#include <QTemporaryDir>

#include <stdexcept>

namespace ringlab::bench {
namespace {

test::Outcome run(const QString& program, const QByteArrayList& arguments, const QString& folder) {
    test::Outcome outcome = test::runProgram(program, arguments, folder);
    if (outcome.status != 0) {
        throw std::runtime_error(outcome.errors.toStdString());
    }
    return outcome;
}

} // namespace

void timeFiles(const Workload& workload, int rounds) {
    Scenario scenario = test::scenarioWith(fieldsOf(workload));
    std::vector<ListedKey> names(scenario.keys.size());
    for (std::size_t key = 0; key < names.size(); ++key) {
        names[key].name = "user:" + std::to_string(scrambled(key));
    }
    scenario.keys = KeySet(std::move(names), 0);
    const QTemporaryDir folder;
    const QString path = folder.filePath(QStringLiteral("s.ringlab"));
    saveScenario(scenario, path);
    QJsonDocument json;
    const Samples plainOpen = repeated(rounds, [&](int) {
        json = QJsonDocument::fromJson(test::readFile(path));
        PlainRing(workload).owners();
    });
    const Samples plainSave =
        repeated(rounds, [&](int) { test::createFile(path + QStringLiteral(".json"), json.toJson()); });
    printHeading("A file that lists " + titleOf(workload) + "; baseline: QJsonDocument and a std::map");
    test::WindowDriver driver(startingScenario(), windowSize);
    printRow("open",
             repeated(rounds,
                      [&](int) {
                          driver.window().files().startNew();
                          driver.scene();
                          driver.window().files().open(path);
                          driver.scene();
                      }),
             &plainOpen);
    printRow("save", repeated(rounds, [&](int) { driver.press(Qt::Key_S, Qt::ControlModifier); }),
             &plainSave);
}

void timeCommands(const Workload& workload, int rounds) {
    const QTemporaryDir folder;
    test::createFile(folder.filePath(QStringLiteral("s.ringlab")),
                     test::fileWith(fieldsOf(workload) + R"(, "steps": [{"add": "new"}])"));
    const Samples plain =
        repeated(workload.keys > 1'000'000 ? 1 : rounds, [&](int) { PlainRing(workload).owners(); });
    printHeading("Whole process, " + titleOf(workload) +
                 "; baseline: only hashing and placing, with a std::map");
    for (const QByteArray line :
         {"report", "risks", "locate", "simulate", "export -o out.csv", "export -o out.png",
          "export -o out.svg", "export -o out.pdf", "export -o out.gif"}) {
        printRow(line.toStdString(),
                 repeated(rounds,
                          [&](int) {
                              run(QStringLiteral(RINGLAB_PROGRAM), line.split(' ') << "s.ringlab",
                                  folder.path());
                          }),
                 workload.keys >= 1'000'000 ? &plain : nullptr);
    }
    for (const QString& name : {QStringLiteral("out.svg"), QStringLiteral("out.pdf")}) {
        printFigure("MB of " + name.toStdString(),
                    static_cast<double>(QFileInfo(folder.filePath(name)).size()) / 1e6);
    }
    // GNU time, where there is one.
    if (const test::Outcome timed = test::runProgram(
            QStringLiteral("time"), {"-f", "%M", RINGLAB_PROGRAM, "report", "s.ringlab"}, folder.path());
        timed.status == 0) {
        printFigure("MB in memory at the peak of report", timed.errors.trimmed().toDouble() / 1e3);
    }
}

void timeHomework(int students, int rounds) {
    const QTemporaryDir folder;
    const Homework homework{"bench", {}, ExercisePlan::ofEveryKind()};
    test::createFile(folder.filePath(QStringLiteral("w.homework")), formatHomework(homework));
    QDir(folder.path()).mkdir(QStringLiteral("in"));
    const auto pathOf = [&](int student) {
        return folder.filePath(QStringLiteral("in/%1.answers").arg(student));
    };
    for (int student = 0; student < students; ++student) {
        test::createFile(pathOf(student), test::answerFile(homework, std::to_string(student),
                                                           static_cast<std::size_t>(student % 12)));
    }
    const Samples plain = repeated(rounds, [&](int) {
        for (int student = 0; student < students; ++student) {
            QSaveFile copy(folder.filePath(QString::number(student)));
            if (copy.open(QIODevice::WriteOnly)) {
                copy.write(QJsonDocument::fromJson(test::readFile(pathOf(student))).toJson());
            }
            copy.commit();
        }
    });
    const auto timed = [&](const QByteArray& line) {
        return repeated(rounds,
                        [&](int) { run(QStringLiteral(RINGLAB_PROGRAM), line.split(' '), folder.path()); });
    };
    printHeading(
        std::to_string(students) +
        " students with 11 questions each; baseline: only reading and safely writing a file for each");
    printRow("grade", timed("grade w.homework in -o marks.csv"), &plain);
    for (const QByteArray output : {"w.pdf", "w.xml"}) {
        printRow("worksheet -o " + output.toStdString(),
                 timed("worksheet --kinds all -o " + output + " --variants " + QByteArray::number(students)));
    }

    test::createFile(folder.filePath(QStringLiteral("ring.py")), test::PythonRing().text());
    printHeading("A ring in Python, run five times");
    printRow("check", timed("check -- python3 ring.py"));
}

void timeStart(int rounds) {
    const auto start = [&](const char* argument) {
        return repeated(rounds, [&](int) { run(QCoreApplication::applicationFilePath(), {argument}, {}); });
    };
    const Samples plain = start("--first-frame-of-baseline");
    printHeading("A process that draws its first frame and ends; baseline: a bare QGraphicsScene");
    printRow("the default scenario", start("--first-frame"), &plain);
}

void showFirstFrame(bool isBaseline) {
    if (isBaseline) {
        const ItemScene scene({240, 3, 4}, windowSize);
    } else {
        const test::WindowDriver driver;
    }
}

} // namespace ringlab::bench
