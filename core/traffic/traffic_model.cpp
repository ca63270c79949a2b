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

} // namespace ringlab
