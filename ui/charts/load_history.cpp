#include "ui/charts/load_history.h"

#include "core/words/names.h"
#include "ui/picture/charted_loads.h"

namespace ringlab {

LoadHistory loadHistoryAround(Replay& replay, const Scene& scene, std::size_t lastShown,
                              const Cancellation& cancellation) {
    constexpr std::size_t mostSteps = 40;
    const std::size_t step = scene.transition.number;
    const std::size_t last = std::min(lastShown, std::max(step + mostSteps / 2, mostSteps));
    const std::shared_ptr<const State>& shown = scene.transition.after;
    LoadHistory history{
        .measure = shown->measure(), .countsStored = countsStoredIn(*shown), .unit = SizeUnit(*shown)};
    for (std::size_t number = last - std::min(last, mostSteps); number <= last; ++number) {
        history.steps.push_back(replay.loads(number, cancellation));
    }
    history.cluster =
        last == step ? shown->cluster : std::make_shared<const Cluster>(replay.scenario(), last);
    history.marks = last == step ? scene.marks : nodeMarks(*history.cluster);
    return history;
}

} // namespace ringlab
