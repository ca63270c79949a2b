#include "core/traffic/traffic_model.h"

#include <algorithm>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

namespace ringlab {
namespace {

/// Each key is a user, whose session lives on one server only.
class SessionModel final : public TrafficModel {
public:
    void beginStep(const StepSetting& setting, StepTraffic& traffic) override {
        const State& state = *setting.state;
        const bool isFirst = servers_.empty();
        servers_.resize(state.keys->size(), noNode);
        isSignedIn_.resize(state.keys->size());
        const std::shared_ptr<const KeyRuns> targets = requestTargets(state);
        for (std::size_t run = 0; run < targets->runCount(); ++run) {
            const NodeList nodes = targets->nodes(run);
            const auto live =
                std::ranges::find_if(nodes, [&](NodeId node) { return state.cluster->isLive(node); });
            const NodeId server = live == nodes.end() ? noNode : *live;
            for (KeyRank rank = targets->begin(run); rank < targets->end(run); ++rank) {
                const KeyId user = state.keys->id(rank);
                if (std::exchange(servers_[user], server) != server) {
                    traffic.loggedOut += isSignedIn_[user] ? 1 : 0;
                    isSignedIn_[user] = isFirst;
                }
            }
        }
        signedOut_ = static_cast<std::uint32_t>(std::count(isSignedIn_.begin(), isSignedIn_.end(), false));
        traffic.signedOutAtStart = signedOut_;
    }

    std::uint32_t fetchFor(std::span<const KeyRequest> requests) const override {
        std::uint32_t sum = 0;
        for (const KeyRequest& request : requests) {
            sum += servers_[request.key];
        }
        return sum;
    }

    Answer serve(const KeyRequest& request, StepTraffic& traffic) override {
        const NodeId server = servers_[request.key];
        if (server == noNode) {
            return {noNode, Outcome::Failed};
        }
        ++traffic.loads[server];
        if (isSignedIn_[request.key]) {
            return {server};
        }
        isSignedIn_[request.key] = true;
        --signedOut_;
        return {server, Outcome::Miss};
    }

    void endTick(std::size_t tick, StepTraffic& traffic) override {
        traffic.ticks[tick].signedOut = signedOut_;
    }

private:
    std::vector<NodeId> servers_;
    std::vector<bool> isSignedIn_;
    std::uint32_t signedOut_ = 0;
};

} // namespace

std::unique_ptr<TrafficModel> makeSessionModel(const StepSetting& /*first*/) {
    return std::make_unique<SessionModel>();
}

} // namespace ringlab
