#include "core/ledger/ledger.h"

#include <limits>
#include <numeric>

namespace ringlab {
namespace {

constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

/// Runs that mostly agree with a base, and are the base itself until they first differ.
class Amended {
public:
    explicit Amended(std::shared_ptr<const KeyRuns> base) : base_(std::move(base)) {}

    void set(KeyRank begin, KeyRank end, NodeList nodes, NodeList inBase) {
        if (begin < end && !areEqual(nodes, inBase)) {
            runs_.copyFrom(*base_, begin);
            runs_.extend(end, nodes);
        }
    }

    std::shared_ptr<const KeyRuns> finish() {
        if (runs_.keyCount() == 0) {
            return base_;
        }
        runs_.copyFrom(*base_, base_->keyCount());
        return std::make_shared<const KeyRuns>(std::move(runs_));
    }

private:
    std::shared_ptr<const KeyRuns> base_;
    KeyRuns runs_;
};

/// A new placement makes do with the nodes that are up. A plan made earlier waits for those that it needs.
enum class Aim { Placement, EarlierGoal };

/// Sends one stretch of keys after another to the nodes that want it, until the bandwidth is spent.
class Handover {
public:
    Handover(const std::shared_ptr<const KeyRuns>& wanted, Aim aim, const Cluster& cluster,
             const HashedKeys& keys, std::uint64_t bandwidth)
        : wanted_(*wanted), aim_(aim), cluster_(cluster), keys_(keys), left_(bandwidth), holders_(wanted),
          goal_(wanted), sent_(cluster.idCount()), heldUntil_(cluster.idCount()),
          wantedUntil_(cluster.idCount()) {}

    Ledger from(const KeyRuns& holders) {
        forEachOverlap(holders, wanted_, [this](KeyRank begin, KeyRank end, NodeList held, NodeList wanted) {
            if (areEqual(held, wanted)) {
                return;
            }
            // The commonest move needs no plan, and under modulo there is one for nearly every key.
            if (held.size() == 1 && wanted.size() == 1 && left_ == unlimited && aim_ == Aim::Placement &&
                cluster_.isUp(held.front()) && cluster_.isLive(wanted.front())) {
                record(held.front(), wanted.front(), end - begin, keys_.bytesIn(begin, end));
            } else {
                move(begin, end, held, wanted);
            }
        });
        ledger_.holders = holders_.finish();
        ledger_.goal = ledger_.waiting.empty() ? nullptr : goal_.finish();
        ledger_.transfers = sent_.largestFirst();
        return std::move(ledger_);
    }

private:
    bool canSend(NodeId node) const { return node == awaitingHome || cluster_.isUp(node); }

    /// Fills in the next holders, those of them that lack the data, and who can send it.
    void plan(KeyRank end, NodeList held, NodeList wanted) {
        next_.clear();
        receivers_.clear();
        senders_.clear();
        for (const NodeId node : held) {
            if (cluster_.isFailed(node)) {
                next_.push_back(node);
            } else if (canSend(node)) {
                senders_.push_back(node);
            }
            if (node != awaitingHome) {
                heldUntil_[node] = end;
            }
        }
        const std::size_t onFailedNodes = next_.size();
        for (const NodeId node : senders_.empty() ? NodeList() : wanted) {
            if (cluster_.isLive(node) && std::exchange(wantedUntil_[node], end) != end) {
                next_.push_back(node);
                receivers_.insert(receivers_.end(), heldUntil_[node] == end ? 0 : 1, node);
            }
        }
        if (next_.size() == onFailedNodes && !senders_.empty()) {
            // With nowhere to go, the data stays where it is.
            std::ranges::copy_if(senders_, std::back_inserter(next_),
                                 [this](NodeId node) { return cluster_.isLive(node); });
            next_.resize(std::max(next_.size(), onFailedNodes + 1), awaitingHome);
        }
        // A node that gives up its copy is the one that sends it.
        const auto keeps = [&](NodeId node) { return node != awaitingHome && wantedUntil_[node] == end; };
        if (std::ranges::all_of(senders_, keeps)) {
            senders_.resize(std::min<std::size_t>(senders_.size(), 1));
        } else {
            std::erase_if(senders_, keeps);
        }
    }

    void record(NodeId sender, NodeId receiver, KeyRank keyCount, std::uint64_t bytes) {
        if (ledger_.bytesTo.empty()) {
            ledger_.bytesFrom = ledger_.bytesTo = std::vector<std::uint64_t>(cluster_.idCount());
        }
        sent_.add({sender == awaitingHome ? noNode : sender, receiver, keyCount, keyCount});
        ledger_.bytesTo[receiver] += bytes;
        if (sender != awaitingHome) {
            ledger_.bytesFrom[sender] += bytes;
        }
    }

    void send(KeyRank begin, KeyRank end, std::size_t copiesEach) {
        if (begin == end || copiesEach == 0) {
            return;
        }
        const std::uint64_t bytes = keys_.bytesIn(begin, end);
        for (std::size_t copy = 0; copy < copiesEach; ++copy) {
            record(senders_[copy % senders_.size()], receivers_[copy], end - begin, bytes);
        }
        if (left_ != unlimited) {
            left_ -= bytes * copiesEach;
            ledger_.arrivals.push_back({begin, end, static_cast<std::uint32_t>(copiesEach)});
        }
    }

    void wait(KeyRank begin, KeyRank end, NodeList held, NodeList wanted, std::size_t copiesEach) {
        holders_.set(begin, end, held, wanted);
        if (begin < end) {
            ledger_.waiting.push_back({begin, end, static_cast<std::uint32_t>(copiesEach)});
        }
    }

    void move(KeyRank begin, KeyRank end, NodeList held, NodeList wanted) {
        plan(end, held, wanted);
        if (aim_ == Aim::EarlierGoal) {
            const auto missing = static_cast<std::size_t>(std::ranges::count_if(
                wanted, [&](NodeId node) { return !std::ranges::contains(held, node); }));
            if (missing > receivers_.size()) {
                wait(begin, end, held, wanted, missing);
                return;
            }
        }
        const std::size_t each = receivers_.size();
        KeyRank reached = each == 0 || left_ == unlimited ? end
                          : left_ == 0                    ? begin
                                                          : keys_.endWithin(begin, end, left_ / each);
        send(begin, reached, each);
        holders_.set(begin, reached, next_, wanted);
        if (left_ != unlimited || aim_ == Aim::EarlierGoal) {
            goal_.set(begin, end, next_, wanted);
        }
        if (reached == end) {
            return;
        }
        std::vector<NodeId> kept(held.begin(), held.end());
        std::erase_if(kept, [this](NodeId node) { return !canSend(node) && !cluster_.isFailed(node); });
        // The step ends in the middle of one key's copies.
        if (const auto some =
                static_cast<std::size_t>(left_ == 0 ? 0 : left_ / keys_.bytesIn(reached, reached + 1));
            some > 0) {
            std::vector<NodeId> partly = kept;
            std::ranges::copy(NodeList(receivers_).first(some), std::back_inserter(partly));
            send(reached, reached + 1, some);
            wait(reached, reached + 1, partly, wanted, each - some);
            ++reached;
        }
        ledger_.bytesUnderWay += std::exchange(left_, 0);
        wait(reached, end, kept, wanted, each);
    }

    const KeyRuns& wanted_;
    Aim aim_;
    const Cluster& cluster_;
    const HashedKeys& keys_;
    std::uint64_t left_;
    Amended holders_;
    Amended goal_;
    Ledger ledger_;
    FlowSums sent_;
    std::vector<NodeId> next_;
    std::vector<NodeId> receivers_;
    std::vector<NodeId> senders_;
    /// The end of the last stretch that listed each node: a membership test that stays quick with many
    /// copies.
    std::vector<KeyRank> heldUntil_;
    std::vector<KeyRank> wantedUntil_;
};

} // namespace

std::uint64_t Ledger::copiesSent() const {
    std::uint64_t copies = 0;
    for (const Flow& flow : transfers) {
        copies += flow.keys;
    }
    return copies;
}

std::uint64_t Ledger::bytesSent() const {
    return std::reduce(bytesTo.begin(), bytesTo.end());
}

std::uint64_t Ledger::bytesWaiting(const HashedKeys& keys) const {
    std::uint64_t bytes = 0;
    for (const Shipment& shipment : waiting) {
        bytes += keys.bytesIn(shipment.begin, shipment.end) * shipment.copiesEach;
    }
    return bytes;
}

Ledger settledLedger(const std::shared_ptr<const KeyRuns>& placed, const Cluster& cluster) {
    Amended holders(placed);
    std::vector<NodeId> nodes;
    std::vector<KeyRank> listedUntil(cluster.idCount());
    // Only a real system lists a node twice, or none although some are live.
    for (std::size_t run = 0;
         run < placed->runCount() && (cluster.rule().isRealSystem() || cluster.liveCount() == 0); ++run) {
        nodes.clear();
        for (const NodeId node : placed->nodes(run)) {
            if (std::exchange(listedUntil[node], placed->end(run)) != placed->end(run)) {
                nodes.push_back(node);
            }
        }
        holders.set(placed->begin(run), placed->end(run), nodes.empty() ? NodeList(&awaitingHome, 1) : nodes,
                    placed->nodes(run));
    }
    return {holders.finish()};
}

Ledger nextLedger(const Ledger& before, const std::shared_ptr<const KeyRuns>& placed, const Cluster& cluster,
                  const HashedKeys& keys, std::optional<std::uint64_t> bandwidth) {
    const auto goOn = [&](const Ledger& ledger, std::uint64_t bytes) {
        return ledger.goal
                   ? Handover(ledger.goal, Aim::EarlierGoal, cluster, keys, bytes).from(*ledger.holders)
                   : Ledger{ledger.holders};
    };
    // What needs no copying is done as the step begins.
    const std::uint64_t atOnce = bandwidth ? 0 : unlimited;
    Ledger opening = placed ? Handover(placed, Aim::Placement, cluster, keys, atOnce).from(*before.holders)
                            : goOn(before, atOnce);
    if (!bandwidth) {
        return opening;
    }
    opening.bytesUnderWay = before.bytesUnderWay;
    Ledger closing = goOn(opening, *bandwidth + opening.bytesUnderWay);
    closing.opening = std::make_shared<const Ledger>(std::move(opening));
    return closing;
}

} // namespace ringlab
