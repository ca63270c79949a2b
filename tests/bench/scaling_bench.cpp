#include "core/io/scenario_file.h"
#include "tests/bench/parts.h"
#include "tests/bench/results.h"
#include "tests/support/process.h"
#include "tests/support/scenarios.h"
#include "tests/support/window_driver.h"
#include "ui/platform/platform.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <format>

namespace ringlab::bench {
namespace {

struct Cost {
    double processorMilliseconds = 0;
    double megabytes = 0;
};

/// Of a whole process, by GNU time. It is the least of some runs, and 0 where there is no such program.
Cost costOf(const char* command, const std::string& fields, int rounds) {
    const QTemporaryDir folder;
    test::createFile(folder.filePath(QStringLiteral("s.ringlab")), test::fileWith(fields));
    std::optional<Cost> least;
    for (int round = 0; round < rounds; ++round) {
        const QByteArrayList figures =
            test::runProgram(
                QStringLiteral("sh"),
                {"-c", R"(exec time -f '%U %S %M' "$0" "$1" s.ringlab >/dev/null)", RINGLAB_PROGRAM, command},
                folder.path())
                .errors.trimmed()
                .split(' ');
        const Cost cost{1e3 * (figures.value(0).toDouble() + figures.value(1).toDouble()),
                        figures.value(2).toDouble() / 1e3};
        least = least && least->processorMilliseconds < cost.processorMilliseconds ? least : cost;
    }
    return least.value();
}

std::string stepsOf(int count, const std::function<std::string(int)>& step) {
    std::string steps;
    for (int number = 0; number < count; ++number) {
        steps += (number == 0 ? "" : ", ") + step(number);
    }
    return R"(, "steps": [)" + steps + "]";
}

std::string joins(int count) {
    return stepsOf(count, [](int number) { return R"({"add": "new )" + std::to_string(number) + "\"}"; });
}

std::string twoDatacenters(const Workload& workload) {
    std::string nodes;
    for (int node = 0; node < workload.databases; ++node) {
        nodes += std::format(R"({}{{"name": "n{}", "dc": "{}"}})", node == 0 ? "" : ", ", node,
                             node < 3 ? "small" : "big");
    }
    return std::format(
        R"("system": "cassandra", "options": {{"datacenters": {{"small": 3, "big": 3}}}}, "vnodes": {}, "keys": {{"count": {}}}, "nodes": [{}])",
        workload.vnodes, workload.keys / 10, nodes);
}

} // namespace

void timeScaling(const Workload& workload, int rounds) {
    printHeading("Processor milliseconds of a whole report, " + titleOf(workload) +
                 "; the ring is the baseline");
    for (const std::string rule : {"ring", "rendezvous", "multi-probe", "modulo"}) {
        printFigure(
            rule, costOf("report", fieldsOf(workload) + R"(, "strategy": ")" + rule + '"' + joins(1), rounds)
                      .processorMilliseconds);
    }
    printHeading("The same for four times the work; the smaller is the baseline");
    for (const int part : {4, 1}) {
        const Workload sized{workload.keys / part, workload.databases / part, workload.vnodes};
        printFigure(std::format("Cassandra, {} nodes, 3 in one datacenter", sized.databases),
                    costOf("report", twoDatacenters(sized), rounds).processorMilliseconds);
    }
    const int steps = 10 * workload.databases - 4;
    for (const auto& [name, rule] :
         {std::pair("partitions", R"(, "strategy": "partitions")"), {"Redis", R"(, "system": "redis")"}}) {
        for (const int count : {steps / 4, steps}) {
            printFigure(std::format("{}, {} joins", name, count),
                        costOf("report",
                               test::numberedNodes(3) + rule + R"(, "keys": {"count": 1000})" + joins(count),
                               rounds)
                            .processorMilliseconds);
        }
    }
    for (const int count : {steps / 4, steps}) {
        const auto outage = [](int number) {
            return number % 2 == 0 ? R"({"fail": "DB 1"})" : R"({"recover": "DB 1"})";
        };
        printFigure(
            std::format("MB at the peak of simulate, {} steps", count),
            costOf("simulate",
                   test::numberedNodes(workload.databases) +
                       R"(, "keys": {"count": 1000}, "traffic": {"mode": "cache", "requests": 1000})" +
                       stepsOf(count, outage),
                   1)
                .megabytes);
    }
}

void timeRecoveryCopy(const Workload& workload, int rounds) {
    Scenario scenario = test::scenarioWith(fieldsOf(workload));
    std::vector<ListedKey> names(scenario.keys.size());
    for (std::size_t key = 0; key < names.size(); ++key) {
        names[key].name = "user:" + std::to_string(key);
    }
    scenario.keys = KeySet(std::move(names), 0);
    const QTemporaryDir folder;
    const QByteArray usual = qgetenv("RINGLAB_RECOVERY_DIR");
    qputenv("RINGLAB_RECOVERY_DIR", folder.path().toLocal8Bit());
    test::WindowDriver driver(scenario, windowSize);
    qputenv("RINGLAB_RECOVERY_DIR", usual);
    const auto editAndKeep = [&](int) {
        driver.press(Qt::Key_A);
        Q_EMIT platform().leaving();
        const QByteArray newest = QByteArray::fromStdString(
            '"' + driver.document().cluster().node(driver.document().cluster().idCount() - 1).name + '"');
        const auto isKept = [&] {
            const QFileInfoList copies = QDir(folder.path()).entryInfoList({QStringLiteral("*.ringlab")});
            return !copies.isEmpty() && test::readFile(copies.front().filePath()).contains(newest);
        };
        if (!QTest::qWaitFor(isKept, 120'000)) {
            throw std::runtime_error("no recovery copy was written");
        }
    };
    const Samples first = repeated(1, editAndKeep);
    printHeading("An edit and its recovery copy, with a list of " + titleOf(workload) +
                 "; baseline: the first, which writes the keys");
    printRow("a later edit", repeated(rounds, editAndKeep), &first);
}

} // namespace ringlab::bench
