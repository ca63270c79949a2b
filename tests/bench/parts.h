#pragma once

#include "tests/bench/workload.h"

namespace ringlab::bench {

// In a real window. Each time runs from the input event until the right figures have been painted.
void timeWindow(const Workload& workload, int rounds);
void timeStrategies(const Workload& workload, int rounds);
void timeChordAndRanges(const Workload& workload, int rounds);
void timeTimeline(const Workload& workload, int steps);
void timeFiles(const Workload& workload, int rounds);
void timeRecoveryCopy(const Workload& workload, int rounds);

// Whole processes.
void timeCommands(const Workload& workload, int rounds);
void timeHomework(int students, int rounds);
void timeScaling(const Workload& workload, int rounds);
void timeStart(int rounds);
/// What timeStart() runs in a process of its own.
void showFirstFrame(bool isBaseline);

// The core alone.
void timePlacing(const Workload& workload, int rounds);
void timeKetama(int keyCount, int rounds);
void timeTraffic(const Workload& workload, int requests, int rounds);
void timeExperiments(int rounds);

} // namespace ringlab::bench
