#include "core/traffic/key_copies.h"
#include "core/traffic/traffic_model.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <memory>
#include <vector>

namespace ringlab {
namespace {

/// Caches without bounds in front of an origin. A request reads from one of its key's live copies; if that
/// one lacks the key, it fetches it and keeps it.
class CacheModel final : public TrafficModel {
public:
    explicit CacheModel(const StepSetting& first)
        : warm_(requestTargets(*first.state), *first.state->keys), fetched_(first.state->keys->size()) {}

    void beginStep(const StepSetting& setting, StepTraffic& /*traffic*/) override {
        if (!state_ || state_->placed != setting.state->placed) {
            placed_ = state_ ? NodesByKey(requestTargets(*setting.state), *setting.state->keys) : warm_;
        }
        state_ = setting.state;
        const Cluster& cluster = *state_->cluster;
        failures_.resize(cluster.idCount());
        for (NodeId node = 0; node < cluster.idCount(); ++node) {
            failures_[node] += cluster.isFailed(node) ? 1 : 0;
        }
        // With even traffic, the bound on keys already bounds the requests.
        const Settings& settings = cluster.settings();
        room_.assign(state_->placement->loadFactor() > 0 && (settings.skew > 0 || !settings.hotKey.empty())
                         ? cluster.idCount()
                         : 0,
                     0);
        roomPerWeight_ = state_->placement->loadFactor() * std::ceil(1.0 * setting.requests / ticksPerStep) /
                         cluster.liveWeight();
        ranks_ = room_.empty() ? std::vector<KeyRank>() : state_->keys->ranks();
        renewRoom();
    }

    std::uint32_t fetchFor(std::span<const KeyRequest> requests) const override {
        std::uint32_t sum = 0;
        for (const KeyRequest& request : requests) {
            sum += firstOf(placed_[request.key]) + firstOf(warm_[request.key]);
        }
        return sum;
    }

    Answer serve(const KeyRequest& request, StepTraffic& traffic) override {
        NodeId node = liveCopy(placed_[request.key], request.luck);
        if (node == noNode) {
            return {firstOf(placed_[request.key]), Outcome::Miss};
        }
        if (!room_.empty()) {
            node = firstWithRoom(node, request.key);
        }
        ++traffic.loads[node];
        // A cache that has failed comes back empty.
        if ((failures_[node] == 0 && std::ranges::contains(warm_[request.key], node)) ||
            fetched_.version(request.key, node) == failures_[node] + 1) {
            return {node};
        }
        fetched_.set(request.key, node, failures_[node] + 1);
        return {node, Outcome::Miss};
    }

    void endTick(std::size_t /*tick*/, StepTraffic& /*traffic*/) override { renewRoom(); }

private:
    NodeId liveCopy(NodeList nodes, std::uint32_t luck) const {
        const std::size_t first = pickOf(nodes.size(), luck);
        for (std::size_t tried = first; tried < first + nodes.size(); ++tried) {
            if (const NodeId node = nodes[tried < nodes.size() ? tried : tried - nodes.size()];
                state_->cluster->isLive(node)) {
                return node;
            }
        }
        return noNode;
    }

    void renewRoom() {
        for (NodeId node = 0; node < room_.size(); ++node) {
            room_[node] =
                state_->cluster->isLive(node)
                    ? static_cast<std::uint32_t>(std::ceil(roomPerWeight_ * state_->cluster->weight(node)))
                    : 0;
        }
    }

    /// Bounded loads, applied to requests: one that finds its node full for this tick walks on round the
    /// ring.
    NodeId firstWithRoom(NodeId node, KeyId key) {
        const TokenRing& ring = *state_->placement->tokens();
        if (room_[node] == 0) {
            std::size_t token = ring.firstMet(state_->keys->positions()[ranks_[key]]);
            for (std::size_t passed = 0; passed < ring.all().size() && room_[ring.all()[token].node] == 0;
                 ++passed) {
                token = ring.after(token);
            }
            node = room_[ring.all()[token].node] > 0 ? ring.all()[token].node : node;
        }
        room_[node] -= std::min(room_[node], 1U);
        return node;
    }

    std::shared_ptr<const State> state_;
    NodesByKey warm_;
    NodesByKey placed_;
    /// The version is one more than the node's failures when it fetched the key.
    KeyCopies fetched_;
    /// By node id: the steps that it has spent failed.
    std::vector<std::uint32_t> failures_;
    /// By node id, under bounded loads: the requests that it can still take in this tick.
    std::vector<std::uint32_t> room_;
    double roomPerWeight_ = 0;
    std::vector<KeyRank> ranks_;
};

} // namespace

std::unique_ptr<TrafficModel> makeCacheModel(const StepSetting& first) {
    return std::make_unique<CacheModel>(first);
}

} // namespace ringlab
