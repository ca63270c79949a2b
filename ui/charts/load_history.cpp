#include "ui/charts/load_history.h"

#include "core/words/names.h"
#include "ui/picture/charted_loads.h"

namespace ringlab {

LoadHistory loadHistoryAround(Replay& replay, std::size_t step, std::size_t lastShown,
                              const Cancellation& cancellation) {
    constexpr std::size_t mostSteps = 40;
    const Scenario& scenario = replay.scenario();
    const std::size_t last = std::min(lastShown, std::max(step + mostSteps / 2, mostSteps));
    const std::shared_ptr<const State> shown = replay.state(step, cancellation);
    LoadHistory history{
        .measure = shown->measure(), .countsStored = countsStoredIn(*shown), .unit = SizeUnit(*shown)};
    for (std::size_t number = last - std::min(last, mostSteps); number <= last; ++number) {
        history.steps.push_back(replay.loads(number, cancellation));
    }
    const Cluster cluster(scenario, last);
    for (NodeId node = 0; node < cluster.idCount(); ++node) {
        history.names.append(nodeName(cluster, node));
    }
    history.marks = nodeMarks(cluster);
    return history;
}

} // namespace ringlab
