#pragma once

#include "core/ledger/state.h"
#include "core/traffic/request_stream.h"
#include "core/traffic/step_traffic.h"

#include <cstdint>
#include <memory>
#include <span>

namespace ringlab {

/// A list of nodes for every key, found by the key's id.
class NodesByKey {
public:
    NodesByKey() = default;
    NodesByKey(std::shared_ptr<const KeyRuns> runs, const HashedKeys& keys);

    NodeList operator[](KeyId key) const { return runs_->nodes(runOfKey_[key]); }

private:
    std::shared_ptr<const KeyRuns> runs_;
    UnsetVector<std::uint32_t> runOfKey_;
};

/// Where each key is placed, unless the cluster is down. Keys that a proxy sends round robin are dealt to its
/// live servers.
std::shared_ptr<const KeyRuns> requestTargets(const State& state);

/// What a model is told when a step begins.
struct StepSetting {
    std::shared_ptr<const State> state;

    bool isRepair = false;
    std::uint32_t requests = 0;
};

/// Where a request went first, and what came of it.
struct Answer {
    NodeId node = noNode;
    Outcome outcome = Outcome::Served;
};

/// One mode of traffic. It remembers what the nodes hold from step to step, and starts with everything in
/// place.
class TrafficModel {
public:
    virtual ~TrafficModel() = default;

    virtual void beginStep(const StepSetting& setting, StepTraffic& traffic) = 0;
    /// Reads what these requests will need, and returns a sum of it that means nothing. Reads in a loop of
    /// their own wait for memory side by side; within serve() they would wait in turn.
    virtual std::uint32_t fetchFor(std::span<const KeyRequest> requests) const = 0;
    /// It also counts the load on each node that it asks.
    virtual Answer serve(const KeyRequest& request, StepTraffic& traffic) = 0;
    virtual void endTick(std::size_t tick, StepTraffic& traffic) = 0;
};

/// One of a count of things, by a request's luck.
inline std::size_t pickOf(std::size_t count, std::uint32_t luck) {
    return static_cast<std::size_t>(std::uint64_t{luck} * count >> 32);
}

// One for each mode.
std::unique_ptr<TrafficModel> makeCacheModel(const StepSetting& first);
std::unique_ptr<TrafficModel> makeDatabaseModel(const StepSetting& first);
std::unique_ptr<TrafficModel> makeSessionModel(const StepSetting& first);

} // namespace ringlab
