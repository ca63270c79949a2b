#include "core/traffic/traffic_model.h"

namespace ringlab {

NodesByKey::NodesByKey(std::shared_ptr<const KeyRuns> runs, const HashedKeys& keys)
    : runs_(std::move(runs)), runOfKey_(keys.size()) {
    for (std::uint32_t run = 0; run < runs_->runCount(); ++run) {
        for (KeyRank rank = runs_->begin(run); rank < runs_->end(run); ++rank) {
            runOfKey_[keys.id(rank)] = run;
        }
    }
}

std::shared_ptr<const KeyRuns> requestTargets(const State& state) {
    KeyRuns targets;
    if (state.placement->isDown()) {
        targets.extend(state.keys->size(), {});
        return std::make_shared<const KeyRuns>(std::move(targets));
    }
    if (!state.cluster->traits().holdsNoData || state.cluster->liveWeight() == 0) {
        return state.placed;
    }
    const std::vector<NodeId> live = state.cluster->liveNodes();
    for (std::size_t run = 0; run < state.placed->runCount(); ++run) {
        if (const NodeList nodes = state.placed->nodes(run); !nodes.empty()) {
            targets.extend(state.placed->end(run), nodes);
            continue;
        }
        for (KeyRank rank = state.placed->begin(run); rank < state.placed->end(run); ++rank) {
            targets.extend(rank + 1, NodeList(&live[rank % live.size()], 1));
        }
    }
    return std::make_shared<const KeyRuns>(std::move(targets));
}

} // namespace ringlab
