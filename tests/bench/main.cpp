#include "tests/bench/parts.h"
#include "tests/support/test_application.h"

#include <functional>
#include <vector>

/// With --quick, everything runs once on small inputs, to show that it still runs. Other arguments name the
/// parts to run.
int main(int argc, char** argv) {
    using namespace ringlab::bench;
    const ringlab::test::TestApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments().mid(1);
    if (arguments.value(0).startsWith(u"--first-frame")) {
        showFirstFrame(arguments.front().endsWith(u"baseline"));
        return 0;
    }
    const bool quick = arguments.contains(u"--quick");
    const auto part = [&](const char* name, const std::vector<Workload>& workloads, int rounds,
                          const std::function<void(const Workload&, int)>& time) {
        if (quick) {
            time({500, 4, 4}, 1);
        } else if (arguments.isEmpty() || arguments.contains(QLatin1String(name))) {
            for (const Workload& workload : workloads) {
                time(workload, rounds);
            }
        }
    };
    const Workload small{240, 5, 4};
    const Workload medium{100'000, 50, 100};
    const Workload large{1'000'000, 1000, 256};
    const Workload largeWithCopies{1'000'000, 1000, 256, 3};
    const Workload tenfold{10'000'000, 1000, 256};

    // First, while the memory that it reports is its own.
    part("timeline", {largeWithCopies}, 1000,
         [](const Workload& workload, int steps) { timeTimeline(workload, std::max(steps, 10)); });
    part("window", {small, medium}, 12, timeWindow);
    part("large", {large, tenfold}, 12, timeWindow);
    part("copies", {largeWithCopies}, 12, timeWindow);
    part("strategies", {{1000, 10, 100}, large}, 5, timeStrategies);
    part("chord-and-ranges", {medium, largeWithCopies}, 12, timeChordAndRanges);
    part("files", {large}, 3, timeFiles);
    part("start", {small}, 10, [](const Workload&, int rounds) { timeStart(rounds); });
    part("commands", {small, medium, large, tenfold}, 3, timeCommands);
    part("homework", {small}, 3, [&](const Workload&, int rounds) {
        for (const int students : quick ? std::vector{2} : std::vector{30, 500}) {
            timeHomework(students, rounds);
        }
    });
    part("scaling", {large}, 3, timeScaling);
    part("recovery", {tenfold}, 5, timeRecoveryCopy);
    part("placing", {{1'000'000, 1000, 160}}, 9, timePlacing);
    part("ketama", {large}, 5,
         [](const Workload& workload, int rounds) { timeKetama(workload.keys, rounds); });
    part("traffic", {small, medium, large}, 3, [&](const Workload& workload, int rounds) {
        timeTraffic(workload, quick ? 1000 : 2'500'000, rounds);
    });
    part("experiments", {small}, 3, [](const Workload&, int rounds) { timeExperiments(rounds); });
}
