#include "core/base/text.h"
#include "core/files/file_io.h"
#include "core/files/vocabulary.h"
#include "core/import/import.h"
#include "core/timeline/replay.h"
#include "core/traffic/simulation.h"
#include "tests/bench/baseline.h"
#include "tests/bench/results.h"
#include "tests/support/libmemcached.h"
#include "tests/support/process.h"
#include "tests/support/scenarios.h"
#include "tests/support/test_application.h"
#include "tests/support/window_driver.h"
#include "ui/words/numbers.h"

#include <QApplication>
#include <QSet>
#include <QSlider>
#include <QTemporaryDir>
#include <QTest>
#include <QTextStream>

#include <cmath>
#include <unordered_set>

namespace ringlab::bench {
namespace {

constexpr QSize windowSize(1440, 900);

std::string fieldsOf(const Workload& workload) {
    return test::numberedNodes(workload.databases) + R"(, "vnodes": )" + std::to_string(workload.vnodes) +
           R"(, "keys": {"count": )" + std::to_string(workload.keys) + "}";
}

std::string titleOf(const Workload& workload) {
    return (keysText(workload.keys) + QStringLiteral(" on ") + databasesText(workload.databases))
               .toStdString() +
           " x " + std::to_string(workload.vnodes) + " virtual nodes";
}

/// Each time runs from the input event until the window has painted the right figures.
void timeWindow(const Workload& workload, int rounds) {
    Samples plainEdit;
    Samples plainFrame;
    {
        ItemScene baseline(workload, windowSize);
        const int runs = workload.keys > 200'000 ? 1 : std::min(rounds, 5);
        plainEdit = repeated(runs, [&](int) { baseline.edit(); });
        plainFrame = repeated(runs, [&](int) { baseline.drawFrame(); });
    }
    test::WindowDriver driver(test::scenarioWith(fieldsOf(workload)), windowSize);
    printHeading("Window, " + titleOf(workload) + "; baseline: a QGraphicsScene with an item a key");

    const std::array edits{std::pair("add", Qt::Key_A), std::pair("fail", Qt::Key_F),
                           std::pair("recover", Qt::Key_R), std::pair("remove", Qt::Key_Delete)};
    std::array<Samples, edits.size()> editTimes;
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t edit = 0; edit < edits.size(); ++edit) {
            editTimes[edit].time([&] { driver.press(edits[edit].second); });
        }
    }
    for (std::size_t edit = 0; edit < edits.size(); ++edit) {
        printRow(edits[edit].first, editTimes[edit], &plainEdit);
    }
    printRow("undo", repeated(4 * rounds, [&](int) { driver.press(Qt::Key_Z, Qt::ControlModifier); }),
             &plainEdit);

    const auto timeFrames = [&] {
        constexpr int framesPerStep = 168;
        Samples frames;
        for (int round = 0; round < (rounds + 3) / 4; ++round) {
            driver.press(Qt::Key_A);
            for (int frame = 1; frame <= framesPerStep; ++frame) {
                frames.time([&] {
                    driver.workspace().playback().pauseAt(static_cast<double>(frame) / framesPerStep);
                    QCoreApplication::processEvents();
                });
            }
        }
        return frames;
    };
    printRow("animation frame, charts included", timeFrames(), &plainFrame);
    driver.press(Qt::Key_M);
    printRow("animation frame, with traffic", timeFrames(), &plainFrame);
    printRow("add, with traffic", repeated(rounds, [&](int) { driver.press(Qt::Key_A); }), &plainEdit);
    Commands(driver.workspace()).switchTraffic(TrafficMode::Off);
    driver.scene();

    const NodeId newest = driver.document().cluster().idCount() - 1;
    printRow("pointing at a database",
             repeated(4 * rounds,
                      [&](int run) {
                          driver.moveTo(run % 2 == 0 ? driver.database(newest)
                                                     : driver.onRing(0) - QPoint(300, 0));
                      }),
             &plainFrame);
    const QPoint east = driver.onRing(0.25);
    printRow("zooming",
             repeated(4 * rounds, [&](int run) { driver.scroll(east, run < 2 * rounds ? 1 : -1); }),
             &plainFrame);
    driver.press(Qt::Key_0);

    Commands commands(driver.workspace());
    const Token token = driver.scene().after().placement->tokens()->all().front();
    const std::vector<NodeEdit> pins = commands.pinsForDragging(token);
    printRow("dragging a token",
             repeated(4 * rounds,
                      [&](int run) {
                          commands.dragToken(pins, token.index,
                                             token.position +
                                                 Position{5'000'000} * static_cast<Position>(run + 1));
                          driver.scene();
                      }),
             &plainEdit);
    driver.document().cancelDrag();

    QWidget& slider = *driver.widget("vnodes").findChild<QSlider*>();
    driver.hold(driver.pointIn(slider, 0.7));
    printRow(
        "dragging the virtual-node slider",
        repeated(rounds, [&](int run) { driver.moveTo(driver.pointIn(slider, run % 2 == 0 ? 0.75 : 0.7)); }),
        &plainEdit);
    driver.release(driver.pointIn(slider, 0.7));
}

/// From the key press until the window answers again, and until it shows the new figures.
void timeStrategies(const Workload& workload, int rounds) {
    PlainRing plainRing(workload);
    const Samples plain = repeated(rounds, [&](int) {
        plainRing.addDatabase();
        plainRing.owners();
    });
    printHeading("Adding a database in the window, " + titleOf(workload) +
                 "; baseline: only placing, with a std::map");
    const auto strategies = wordsFor(Strategy{});
    std::vector<Word<Strategy>> words(strategies.begin(), strategies.end());
    words.insert(words.end(), systemWords.begin(), systemWords.end());
    for (const Word<Strategy>& word : words) {
        test::WindowDriver driver(
            test::scenarioWith(fieldsOf(workload) +
                               (isSystem(word.choice) ? R"(, "system": ")" : R"(, "strategy": ")") +
                               word.text + '"'),
            windowSize);
        Samples blocked;
        const Samples done = repeated(rounds, [&](int) {
            blocked.time([&] {
                QTest::keyClick(driver.window().windowHandle(), Qt::Key_A);
                QCoreApplication::processEvents();
            });
            driver.scene();
        });
        printRow(word.text, done, &plain);
        printRow("  of which the window does not answer", blocked);
    }
}

/// From the names to every key's server, with the ring built each time.
void timeKetama(int keyCount, int rounds) {
    std::vector<ListedKey> names(static_cast<std::size_t>(keyCount));
    QByteArray list;
    QByteArray table = "id;Key;size\r\n";
    for (std::size_t key = 0; key < names.size(); ++key) {
        names[key].name = "user:" + std::to_string(scrambled(key) >> 24);
        list.append(names[key].name.c_str()).append('\n');
        table.append(QByteArray::number(qulonglong{key}))
            .append(';')
            .append(names[key].name.c_str())
            .append(";1,5\r\n");
    }
    dropRepeats(names);
    const KeySet keys(std::move(names), 0);
    printHeading("Ketama, hashing and placing " + keysText(keys.size()).toStdString() +
                 "; baseline: libmemcached");
    for (const int count : {10, 100}) {
        std::vector<NodeSpec> servers;
        while (std::ssize(servers) < count) {
            servers.push_back({"cache-" + std::to_string(servers.size()) + ":11211"});
        }
        const test::Libmemcached library(servers);
        std::vector<std::uint32_t> owners(keys.size());
        const Samples plain = repeated(rounds, [&](int) {
            std::ranges::transform(keys.listed(), owners.begin(),
                                   [&](const ListedKey& key) { return library.serverOf(key.name); });
        });
        printRow(std::to_string(count) + " servers",
                 repeated(rounds,
                          [&](int) {
                              Replay({defaultsFor(Strategy::Ketama), servers, keys}).state(0);
                          }),
                 &plain);
    }

    printHeading("Importing " + keysText(keys.size()).toStdString() +
                 " from a file; baseline: QTextStream's lines in a QSet");
    const QTemporaryDir folder;
    const QString path = folder.filePath(QStringLiteral("keys"));
    for (const auto& [what, text] : {std::pair("a list", list), {"a table", table}}) {
        test::createFile(path, text);
        const Samples plain = repeated(rounds, [&](int) {
            QTextStream stream(test::readFile(path));
            QSet<QString> lines;
            while (!stream.atEnd()) {
                lines.insert(stream.readLine());
            }
        });
        printRow(what,
                 repeated(rounds,
                          [&](int) { readImport(viewOf(readText(path)), ImportKind::Keys, Strategy::Ring); }),
                 &plain);
    }
}

/// Two steps of requests, the second after a join. Hashing the keys is not counted.
void timeTraffic(const Workload& workload, int requests, int rounds) {
    const PlainRing ring(workload);
    const std::vector<int> owners = ring.owners();
    const Samples plain = repeated(1, [&](int) {
        std::vector<std::unordered_set<std::size_t>> caches(static_cast<std::size_t>(workload.databases) + 1);
        for (int sent = 0; sent < 2 * requests; ++sent) {
            const std::size_t key = scrambled(static_cast<std::uint64_t>(sent)) % owners.size();
            caches[static_cast<std::size_t>(owners[key])].insert(key);
        }
    });
    printHeading(grouped(2ULL * static_cast<std::uint64_t>(requests)).toStdString() + " requests, " +
                 titleOf(workload) + "; baseline: a hash set for each cache");
    for (const char* traffic : {R"("mode": "cache")", R"("mode": "cache", "skew": 1.1)",
                                R"("mode": "database")", R"("mode": "sessions")"}) {
        Replay replay(test::scenarioWith(fieldsOf(workload) +
                                         R"(, "steps": [{"add": "new"}], "traffic": {"requests": )" +
                                         std::to_string(requests) + ", " + traffic + '}'));
        replay.transition(1);
        const Samples samples = repeated(rounds, [&](int) { Simulation().upTo(1, replay); });
        printRow(std::string(traffic).substr(8) + ": " +
                     std::to_string(std::lround(2e-3 * requests / samples.quantile(0.5))) + "M a second",
                 samples, &plain);
    }
}

void timeExperiments(int rounds) {
    printHeading("Experiments at their defaults");
    for (const Word<ExperimentKind>& word : wordsFor(ExperimentKind{})) {
        printRow(word.text, repeated(rounds, [&](int) { runExperiment(usualSetup(word.choice)); }));
    }
}

void timeCommands(const Workload& workload, int rounds) {
    const QTemporaryDir folder;
    test::createFile(folder.filePath(QStringLiteral("s.ringlab")),
                     test::fileWith(fieldsOf(workload) + R"(, "steps": [{"add": "new"}])"));
    const int runs = std::min(rounds, 3);
    const Samples plain = repeated(runs, [&](int) { PlainRing(workload).owners(); });
    printHeading("Whole process, " + titleOf(workload) +
                 "; baseline: only hashing and placing, with a std::map");
    for (const char* line : {"report", "locate", "export -o out.csv", "export -o out.png",
                             "export -o out.svg", "export -o out.pdf", "export -o out.gif"}) {
        const Samples samples = repeated(runs, [&](int) {
            const test::Outcome outcome = test::runProgram(
                QStringLiteral(RINGLAB_PROGRAM), QByteArray(line).split(' ') << "s.ringlab", folder.path());
            if (outcome.status != 0) {
                throw std::runtime_error(outcome.errors.toStdString());
            }
        });
        printRow(line, samples, workload.keys >= 1'000'000 ? &plain : nullptr);
    }
}

} // namespace
} // namespace ringlab::bench

/// With --quick, everything runs once on small inputs, to show that it still runs. Other arguments name the
/// parts to run.
int main(int argc, char** argv) {
    using namespace ringlab::bench;
    const ringlab::test::TestApplication application(argc, argv);
    const bool quick = QApplication::arguments().contains(u"--quick");
    const std::vector<Workload> workloads =
        quick ? std::vector<Workload>{{500, 4, 4}}
              : std::vector<Workload>{{100'000, 50, 100}, {240, 5, 4}, {1'000'000, 1000, 256}};
    const auto wants = [&](const char* part) {
        return quick || argc == 1 || QApplication::arguments().contains(QLatin1String(part));
    };
    for (const Workload& workload : wants("window") ? workloads : std::vector<Workload>()) {
        timeWindow(workload, quick ? 1 : 12);
    }
    if (wants("strategies")) {
        for (const Workload& workload :
             quick ? workloads : std::vector<Workload>{{1000, 10, 100}, {1'000'000, 1000, 256}}) {
            timeStrategies(workload, quick ? 1 : 5);
        }
    }
    if (wants("ketama")) {
        timeKetama(quick ? 500 : 1'000'000, quick ? 1 : 5);
    }
    for (const Workload& workload : wants("traffic") ? workloads : std::vector<Workload>()) {
        timeTraffic(workload, quick ? 1000 : 2'500'000, quick ? 1 : 3);
    }
    if (wants("experiments")) {
        timeExperiments(quick ? 1 : 3);
    }
    for (const Workload& workload : wants("commands") ? workloads : std::vector<Workload>()) {
        timeCommands(workload, quick ? 1 : 12);
    }
}
