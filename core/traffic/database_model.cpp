#include "core/ledger/holders.h"
#include "core/traffic/key_copies.h"
#include "core/traffic/migration.h"
#include "core/traffic/traffic_model.h"

#include <algorithm>
#include <compare>
#include <cstdint>
#include <memory>
#include <set>
#include <vector>

namespace ringlab {
namespace {

/// A write that a holder keeps for a target that was down.
struct Hint {
    NodeId holder = noNode;
    NodeId target = noNode;
    KeyId key = 0;

    // NOLINTNEXTLINE(modernize-use-nullptr): it mistakes the 0 that the defaulted comparison uses.
    auto operator<=>(const Hint&) const = default;
};

/// Keys with copies on their home nodes. A write goes to all of them that are up, and succeeds if those make
/// a quorum. A read asks a quorum, takes the newest version, and repairs those that it asked.
class DatabaseModel final : public TrafficModel {
public:
    explicit DatabaseModel(const StepSetting& first)
        : migration_(*first.unfailed), copies_(first.state->keys->size()), latest_(first.state->keys->size()),
          isLost_(first.state->keys->size()) {}

    void beginStep(const StepSetting& setting, StepTraffic& traffic) override {
        cluster_ = setting.state->cluster;
        const Settings& settings = cluster_->settings();
        migration_.plan(*setting.unfailed, *cluster_);
        placed_ = settings.sloppy && cluster_->failedCount() > 0
                      ? NodesByKey(setting.state->placed, *setting.state->keys)
                      : NodesByKey();
        const std::size_t copies = latest_.empty() ? 1 : setting.unfailed->placed->nodes(0).size();
        traffic.readQuorum = static_cast<std::uint32_t>(quorumOf(settings.readQuorum, copies));
        traffic.writeQuorum = static_cast<std::uint32_t>(quorumOf(settings.writeQuorum, copies));
        // By default, a quarter of the data takes over half a step.
        traffic.bandwidth =
            settings.bandwidth > 0
                ? settings.bandwidth
                : static_cast<std::uint32_t>(std::max<std::size_t>(1, latest_.size() * copies / 25));
        traffic.bytesToMove = migration_.bytesToMove();
        sortHints(traffic);
        traffic.hintsAtStart = hints_.empty() ? std::vector<std::uint32_t>() : hintsByHolder_;
        // Without quorums, a node that comes back catches up before it serves.
        const bool repairs = setting.isRepair || !cluster_->traits().hasQuorums;
        for (KeyId key = 0; repairs && key < latest_.size(); ++key) {
            const NodeList nodes = migration_.servingNodes(key);
            spread(key, newestOn(key, nodes), nodes);
        }
    }

    std::uint32_t fetchFor(std::span<const KeyRequest> requests) const override {
        std::uint32_t sum = 0;
        for (const KeyRequest& request : requests) {
            sum += firstOf(migration_.servingNodes(request.key)) + latest_[request.key] +
                   copies_.version(request.key, 0);
        }
        return sum;
    }

    Answer serve(const KeyRequest& request, StepTraffic& traffic) override {
        const NodeList homes = migration_.servingNodes(request.key);
        const Settings& settings = cluster_->settings();
        const std::size_t quorum =
            quorumOf(request.isWrite ? settings.writeQuorum : settings.readQuorum, homes.size());
        asked_.clear();
        const std::size_t first = pickOf(homes.size(), request.luck);
        for (std::size_t index = first; index < first + homes.size(); ++index) {
            if (const NodeId node = homes[index % homes.size()]; migration_.isUp(node)) {
                asked_.push_back(node);
            }
        }
        const std::size_t homesUp = asked_.size();
        if (homesUp < homes.size() && settings.sloppy && cluster_->failedCount() > 0) {
            addStandIns(request.key, homes.size());
        }
        if (asked_.size() < quorum) {
            const auto down =
                std::ranges::find_if(homes, [this](NodeId node) { return cluster_->isFailed(node); });
            return {down == homes.end() ? noNode : *down, Outcome::Failed};
        }
        asked_.resize(request.isWrite ? asked_.size() : quorum);
        for (const NodeId node : asked_) {
            ++traffic.loads[node];
        }
        return request.isWrite ? write(request.key, homes, homesUp) : read(request.key, homesUp);
    }

    void endTick(std::size_t tick, StepTraffic& traffic) override {
        // Hints that can be delivered take the first half of the step.
        constexpr std::size_t deliveryTicks = ticksPerStep / 2;
        const std::size_t due = std::min(
            deliverable_.size(), (deliverable_.size() * (tick + 1) + deliveryTicks - 1) / deliveryTicks);
        for (; delivered_ < due; ++delivered_) {
            deliver(deliverable_[delivered_]);
        }
        migration_.advance(std::uint64_t{traffic.bandwidth} * 1'000'000 * secondsPerStep / ticksPerStep,
                           [this](KeyRank begin, KeyRank end, NodeList from, NodeList to) {
                               handOver(begin, end, from, to);
                           });
        traffic.ticks[tick].bytesMoved = migration_.bytesMoved();
        traffic.ticks[tick].hintsDelivered = static_cast<std::uint32_t>(delivered_);
        if (!hints_.empty()) {
            traffic.ticks[tick].hintsHeld = hintsByHolder_;
        }
    }

private:
    void addStandIns(KeyId key, std::size_t wanted) {
        for (const NodeId node : placed_[key]) {
            if (asked_.size() < wanted && cluster_->isLive(node) && !contains(asked_, node)) {
                asked_.push_back(node);
            }
        }
    }

    Answer write(KeyId key, NodeList homes, std::size_t homesUp) {
        spread(key, ++latest_[key], asked_);
        isLost_[key] = false;
        std::size_t standIn = homesUp;
        for (const NodeId home : cluster_->settings().sloppy ? homes : NodeList()) {
            // Where the rule offers no stand-in, a home node keeps the hint.
            if (cluster_->isFailed(home)) {
                const NodeId holder = standIn < asked_.size() ? asked_[standIn++] : asked_.front();
                hintsByHolder_[holder] += hints_.insert({holder, home, key}).second ? 1 : 0;
            }
        }
        return {asked_.back()};
    }

    Answer read(KeyId key, std::size_t homesUp) {
        const std::uint32_t newest = newestOn(key, asked_);
        // A stand-in has only what was written to it.
        if (isLost_[key] || (homesUp == 0 && newest == 0)) {
            return {asked_.front(), Outcome::Failed};
        }
        spread(key, newest, NodeList(asked_).first(std::min(homesUp, asked_.size())));
        return {asked_.front(), newest < latest_[key] ? Outcome::Stale : Outcome::Served};
    }

    std::uint32_t newestOn(KeyId key, NodeList nodes) const {
        std::uint32_t newest = 0;
        for (const NodeId node : copies_.isTouched(key) ? nodes : NodeList()) {
            newest = std::max(newest, migration_.isUp(node) ? copies_.version(key, node) : 0);
        }
        return newest;
    }

    void spread(KeyId key, std::uint32_t version, NodeList nodes) {
        for (const NodeId node : version > 0 ? nodes : NodeList()) {
            if (migration_.isUp(node) && copies_.version(key, node) < version) {
                copies_.set(key, node, version);
            }
        }
    }

    /// What the old nodes have now goes along, so writes made during the move are not lost.
    void handOver(KeyRank begin, KeyRank end, NodeList from, NodeList to) {
        const bool hasSource =
            firstOf(from) == awaitingHome ||
            std::ranges::any_of(from, [this](NodeId node) { return migration_.isUp(node); });
        for (KeyRank rank = begin; rank < end; ++rank) {
            const KeyId key = migration_.keys().id(rank);
            isLost_[key] = isLost_[key] || !hasSource;
            spread(key, newestOn(key, from), to);
        }
    }

    void sortHints(StepTraffic& traffic) {
        hintsByHolder_.assign(cluster_->idCount(), 0);
        deliverable_.clear();
        delivered_ = 0;
        std::erase_if(hints_, [this](const Hint& hint) {
            return !cluster_->isMember(hint.holder) && !migration_.isUp(hint.holder);
        });
        for (const Hint& hint : hints_) {
            ++hintsByHolder_[hint.holder];
            if (migration_.isUp(hint.holder) && !cluster_->isFailed(hint.target)) {
                deliverable_.push_back(hint);
                if (traffic.deliveries.empty() ||
                    traffic.deliveries.back() != std::pair(hint.holder, hint.target)) {
                    traffic.deliveries.emplace_back(hint.holder, hint.target);
                }
            }
        }
        // All holders deliver at once.
        std::ranges::stable_sort(deliverable_, {}, &Hint::key);
    }

    void deliver(const Hint& hint) {
        // If the target no longer serves the key, those that do get it.
        const NodeList serving = migration_.servingNodes(hint.key);
        const bool isStillHome = contains(serving, hint.target) && migration_.isUp(hint.target);
        spread(hint.key, copies_.version(hint.key, hint.holder),
               isStillHome ? NodeList(&hint.target, 1) : serving);
        hints_.erase(hint);
        --hintsByHolder_[hint.holder];
    }

    std::shared_ptr<const Cluster> cluster_;
    Migration migration_;
    /// Where the strategy puts keys while some homes are down.
    NodesByKey placed_;
    KeyCopies copies_;
    /// By key: the last write that succeeded, and whether its last copy left with a failed node.
    std::vector<std::uint32_t> latest_;
    std::vector<bool> isLost_;
    std::set<Hint> hints_;
    std::vector<std::uint32_t> hintsByHolder_;
    std::vector<Hint> deliverable_;
    std::size_t delivered_ = 0;
    /// The nodes of the request being served: its homes that are up, then any stand-ins.
    std::vector<NodeId> asked_;
};

} // namespace

std::unique_ptr<TrafficModel> makeDatabaseModel(const StepSetting& first) {
    return std::make_unique<DatabaseModel>(first);
}

} // namespace ringlab
