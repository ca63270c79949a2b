#include "core/ledger/service.h"
#include "core/traffic/hints.h"
#include "core/traffic/key_copies.h"
#include "core/traffic/traffic_model.h"

namespace ringlab {
namespace {

/// Requests to the holders that the ledger names. It adds only which version each of them has. A write goes
/// to all that are up, and succeeds if those make a quorum. A read asks a quorum, takes the newest version,
/// and repairs those that it asked.
class DatabaseModel final : public TrafficModel {
public:
    explicit DatabaseModel(const StepSetting& first)
        : copies_(first.state->keys->size()), latest_(first.state->keys->size()) {}

    void beginStep(const StepSetting& setting, StepTraffic& traffic) override {
        const std::shared_ptr<const State> before = std::exchange(state_, setting.state);
        cluster_ = state_->cluster.get();
        if (!before || before->keys != state_->keys) {
            ranks_ = state_->keys->ranks();
        }
        const Ledger& closing = state_->ledger;
        Ledger opening = closing.opening ? *closing.opening : closing;
        opening.behind = closing.behind;
        Service service(*cluster_, *state_->placement);
        panels_.clear();
        seats_.clear();
        seat(service, opening, panelOf_);
        if (!closing.arrivals.empty()) {
            seat(service, closing, finalPanelOf_);
        }
        arrival_ = nextToArrive_ = bytesArrived_ = 0;
        traffic.readQuorum = service.quorum().read;
        traffic.writeQuorum = service.quorum().write;
        traffic.bandwidth = state_->bandwidth();
        traffic.bytesToMove = opening.bytesWaiting(*state_->keys);
        bytesSent_ = closing.bytesSent() + closing.bytesUnderWay;
        bytesAhead_ = closing.opening ? opening.bytesUnderWay : 0;
        hints_.beginStep(*cluster_, traffic);
        if (before) {
            passVersionsOn(*before, opening, setting.isRepair);
        }
    }

    std::uint32_t fetchFor(std::span<const KeyRequest> requests) const override {
        std::uint32_t sum = 0;
        for (const KeyRequest& request : requests) {
            sum += firstOf(holdersOf(panelFor(request.key))) + latest_[request.key] +
                   copies_.version(request.key, 0);
        }
        return sum;
    }

    Answer serve(const KeyRequest& request, StepTraffic& traffic) override {
        const Seats& panel = panelFor(request.key);
        const NodeList holders = holdersOf(panel);
        const std::size_t quorum = request.isWrite ? panel.quorum.write : panel.quorum.read;
        asked_.clear();
        const std::size_t first = pickOf(holders.size(), request.luck);
        for (std::size_t index = first; index < first + holders.size(); ++index) {
            if (const NodeId node = holders[index < holders.size() ? index : index - holders.size()];
                !cluster_->isFailed(node)) {
                asked_.push_back(node);
            }
        }
        const std::size_t holdersUp = asked_.size();
        for (std::uint32_t seat = panel.standIns; seat < panel.end; ++seat) {
            asked_.push_back(seats_[seat]);
        }
        if (asked_.size() < quorum) {
            const auto down =
                std::ranges::find_if(holders, [this](NodeId node) { return cluster_->isFailed(node); });
            return {down == holders.end() ? noNode : *down, Outcome::Failed};
        }
        asked_.resize(request.isWrite ? asked_.size() : quorum);
        for (const NodeId node : asked_) {
            ++traffic.loads[node];
        }
        if (cluster_->traits().holdsNoData) {
            return {asked_.front()};
        }
        return request.isWrite ? write(request.key, panel, holdersUp) : read(request.key, holdersUp);
    }

    void endTick(std::size_t tick, StepTraffic& traffic) override {
        hints_.endTick(tick, traffic, [this](const Hint& hint) {
            // If the target no longer holds the key, those that do get it.
            const NodeList holders = holdersOf(panelFor(hint.key));
            spread(hint.key, copies_.version(hint.key, hint.holder),
                   std::ranges::contains(holders, hint.target) ? NodeList(&hint.target, 1) : holders);
        });
        const std::uint64_t bytes =
            std::min(bytesSent_, bytesAhead_ + std::uint64_t{traffic.bandwidth} * 1'000'000 * secondsPerStep /
                                                   ticksPerStep * (tick + 1));
        traffic.ticks[tick].bytesMoved = bytes;
        receive(bytes);
    }

private:
    /// A Panel, as places in seats_.
    struct Seats {
        std::uint32_t begin = 0;
        std::uint32_t standIns = 0;
        std::uint32_t end = 0;
        /// After the panel come the holders that requests no longer go to. Writes are passed on to them.
        std::uint32_t straysEnd = 0;
        Quorum quorum;
    };

    const Seats& panelFor(KeyId key) const { return panels_[panelOf_[ranks_[key]]]; }
    NodeList holdersOf(const Seats& panel) const {
        return NodeList(seats_).subspan(panel.begin, panel.standIns - panel.begin);
    }

    void seat(Service& service, const Ledger& ledger, std::vector<std::uint32_t>& byRank) {
        byRank.resize(latest_.size());
        const std::shared_ptr<const KeyRuns> targets = requestTargets(*state_);
        forEachStretch(*targets, ledger, [&](Stretch keys) {
            keys.held = cluster_->traits().holdsNoData ? keys.placed : keys.held;
            const Panel& panel = service.panelOf(keys);
            const auto first = static_cast<std::uint32_t>(seats_.size());
            std::ranges::copy(panel.nodes, std::back_inserter(seats_));
            const auto end = static_cast<std::uint32_t>(seats_.size());
            std::ranges::copy_if(keys.held, std::back_inserter(seats_),
                                 [&](NodeId node) { return !std::ranges::contains(panel.nodes, node); });
            std::fill(byRank.begin() + keys.begin, byRank.begin() + keys.end,
                      static_cast<std::uint32_t>(panels_.size()));
            panels_.push_back({first, first + static_cast<std::uint32_t>(panel.holderCount), end,
                               static_cast<std::uint32_t>(seats_.size()), panel.quorum});
        });
    }

    /// Where a key's holders change, they first agree on its newest version. So they do in a repair, and when
    /// a node comes back where no read may be stale.
    void passVersionsOn(const State& before, const Ledger& opening, bool isRepair) {
        const bool isForAll = isRepair || !cluster_->traits().hasQuorums || before.ledger.behind != nullptr;
        const KeyRuns resorted = before.keys == state_->keys
                                     ? KeyRuns()
                                     : before.ledger.holders->reordered(*before.keys, *state_->keys);
        forEachStretch(before.keys == state_->keys ? *before.ledger.holders : resorted, opening,
                       [&](const Stretch& keys) {
                           const NodeList was = keys.placed;
                           const bool agrees =
                               isForAll || keys.isMoving || !std::ranges::is_permutation(was, keys.held);
                           for (KeyRank rank = keys.begin; agrees && rank < keys.end; ++rank) {
                               const KeyId key = state_->keys->id(rank);
                               spread(key, newestOn(key, was), keys.held);
                           }
                       });
    }

    /// What the old holders have now goes along, so writes made during the move are not lost.
    void receive(std::uint64_t bytes) {
        const Ledger& ledger = state_->ledger;
        for (; arrival_ < ledger.arrivals.size(); ++arrival_) {
            const Shipment& shipment = ledger.arrivals[arrival_];
            const NodeList from = ledger.opening->holders->nodesOfKey(shipment.begin);
            const NodeList to = ledger.holders->nodesOfKey(shipment.begin);
            for (nextToArrive_ = std::max(nextToArrive_, shipment.begin); nextToArrive_ < shipment.end;
                 ++nextToArrive_) {
                const std::uint64_t size =
                    state_->keys->bytesIn(nextToArrive_, nextToArrive_ + 1) * shipment.copiesEach;
                if (bytesArrived_ + size > bytes) {
                    return;
                }
                bytesArrived_ += size;
                const KeyId key = state_->keys->id(nextToArrive_);
                spread(key, newestOn(key, from), to);
                panelOf_[nextToArrive_] = finalPanelOf_[nextToArrive_];
            }
        }
    }

    Answer write(KeyId key, const Seats& panel, std::size_t holdersUp) {
        spread(key, ++latest_[key], asked_);
        spread(key, latest_[key], NodeList(seats_).subspan(panel.end, panel.straysEnd - panel.end));
        // A failed holder that a repair has replaced needs no hint.
        const bool hints = cluster_->traits().keepsHints && holdersUp < cluster_->settings().replicas;
        std::size_t standIn = holdersUp;
        for (const NodeId node : hints ? holdersOf(panel) : NodeList()) {
            // Where there is no stand-in, a live holder keeps the hint.
            if (cluster_->isFailed(node)) {
                hints_.add({standIn < asked_.size() ? asked_[standIn++] : asked_.front(), node, key});
            }
        }
        return {asked_.back()};
    }

    Answer read(KeyId key, std::size_t holdersUp) {
        const std::uint32_t newest = newestOn(key, asked_);
        // A stand-in has only what was written to it.
        if (holdersUp == 0 && newest == 0) {
            return {asked_.front(), Outcome::Failed};
        }
        spread(key, newest, NodeList(asked_).first(std::min(holdersUp, asked_.size())));
        return {asked_.front(), newest < latest_[key] ? Outcome::Stale : Outcome::Served};
    }

    bool isReachable(NodeId node) const { return cluster_->isUp(node) || node == awaitingHome; }

    std::uint32_t newestOn(KeyId key, NodeList nodes) const {
        std::uint32_t newest = 0;
        for (const NodeId node : copies_.isTouched(key) ? nodes : NodeList()) {
            newest = std::max(newest, isReachable(node) ? copies_.version(key, node) : 0);
        }
        return newest;
    }

    void spread(KeyId key, std::uint32_t version, NodeList nodes) {
        for (const NodeId node : version > 0 ? nodes : NodeList()) {
            if (isReachable(node) && copies_.version(key, node) < version) {
                copies_.set(key, node, version);
            }
        }
    }

    std::shared_ptr<const State> state_;
    const Cluster* cluster_ = nullptr;
    std::vector<KeyRank> ranks_;
    std::vector<Seats> panels_;
    std::vector<NodeId> seats_;
    /// By rank: the panel now, and at the end of the step.
    std::vector<std::uint32_t> panelOf_;
    std::vector<std::uint32_t> finalPanelOf_;
    std::size_t arrival_ = 0;
    KeyRank nextToArrive_ = 0;
    std::uint64_t bytesArrived_ = 0;
    std::uint64_t bytesSent_ = 0;
    /// What earlier steps sent of a copy that this one goes on with.
    std::uint64_t bytesAhead_ = 0;
    KeyCopies copies_;
    /// By key: the last write that succeeded.
    std::vector<std::uint32_t> latest_;
    Hints hints_;
    /// The nodes of the request being served: its holders that are up, then any stand-ins.
    std::vector<NodeId> asked_;
};

} // namespace

std::unique_ptr<TrafficModel> makeDatabaseModel(const StepSetting& first) {
    return std::make_unique<DatabaseModel>(first);
}

} // namespace ringlab
