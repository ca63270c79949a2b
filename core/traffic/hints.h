#pragma once

#include "core/traffic/step_traffic.h"

#include <set>

namespace ringlab {

/// A write that a holder keeps for a target that was down.
struct Hint {
    NodeId holder = noNode;
    NodeId target = noNode;
    KeyId key = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): it mistakes the 0 that the defaulted comparison uses.
    auto operator<=>(const Hint&) const = default;
};

/// Keeps hints until both their nodes are up, and then delivers them in the first half of a step.
class Hints {
public:
    void beginStep(const Cluster& cluster, StepTraffic& traffic) {
        byHolder_.assign(cluster.idCount(), 0);
        deliverable_.clear();
        delivered_ = 0;
        std::erase_if(all_,
                      [&](const Hint& hint) { return cluster.status(hint.holder) == NodeStatus::Absent; });
        for (const Hint& hint : all_) {
            ++byHolder_[hint.holder];
            if (cluster.isUp(hint.holder) && !cluster.isFailed(hint.target)) {
                deliverable_.push_back(hint);
                if (traffic.deliveries.empty() ||
                    traffic.deliveries.back() != std::pair(hint.holder, hint.target)) {
                    traffic.deliveries.emplace_back(hint.holder, hint.target);
                }
            }
        }
        // All holders deliver at once.
        std::ranges::stable_sort(deliverable_, {}, &Hint::key);
        traffic.hintsAtStart = held();
    }

    void add(const Hint& hint) { byHolder_[hint.holder] += all_.insert(hint).second ? 1 : 0; }

    template <typename Deliver>
    void endTick(std::size_t tick, StepTraffic& traffic, Deliver deliver) {
        constexpr std::size_t deliveryTicks = ticksPerStep / 2;
        const std::size_t due = std::min(
            deliverable_.size(), (deliverable_.size() * (tick + 1) + deliveryTicks - 1) / deliveryTicks);
        for (; delivered_ < due; ++delivered_) {
            const Hint& hint = deliverable_[delivered_];
            deliver(hint);
            all_.erase(hint);
            --byHolder_[hint.holder];
        }
        traffic.ticks[tick].hintsDelivered = static_cast<std::uint32_t>(delivered_);
        traffic.ticks[tick].hintsHeld = held();
    }

private:
    std::vector<std::uint32_t> held() const {
        return all_.empty() ? std::vector<std::uint32_t>() : byHolder_;
    }

    std::set<Hint> all_;
    std::vector<std::uint32_t> byHolder_;
    std::vector<Hint> deliverable_;
    std::size_t delivered_ = 0;
};

} // namespace ringlab
