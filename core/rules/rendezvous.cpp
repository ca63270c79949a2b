#include "core/placement/auction.h"
#include "core/placement/key_placing.h"
#include "core/rules/textbook_rule.h"

namespace ringlab {
namespace {

/// Every node scores the key's position; the highest owns it, and the next highest hold the copies.
class Rendezvous final : public Placement {
public:
    explicit Rendezvous(const PlacementInput& input) : cluster_(input.cluster), auction_(*cluster_) {}

    Shape shape() const override { return Shape::Scores; }

    Route route(Position position, std::optional<KeyRank> /*rank*/) const override {
        return {.nodes = chooseCopies(
                    *cluster_, [&](CopyChooser& chooser) { Auction(auction_).offer(position, chooser); })};
    }

    KeyRuns place(const HashedKeys& keys, const Cancellation& cancellation) const override {
        return placeEachKey(*cluster_, keys.size(), cancellation, offersFor(keys));
    }

    KeyRuns placeAfter(const EarlierRuns& earlier, const HashedKeys& keys,
                       const Cancellation& cancellation) const override {
        return placeChangedKeys(*cluster_, keys, earlier, cancellation, offersFor(keys),
                                [this](Position position, NodeId challenger, NodeId holder) {
                                    return auction_.matches(position, challenger, holder);
                                });
    }

    std::size_t entryCount() const override { return cluster_->liveCount(); }

    std::optional<double> score(Position position, NodeId node) const override {
        return cluster_->isLive(node) ? std::optional(auction_.score(position, node)) : std::nullopt;
    }

private:
    std::function<OfferCandidates()> offersFor(const HashedKeys& keys) const {
        return [this, &keys] {
            return [&keys, auction = auction_](KeyRank rank, CopyChooser& chooser) mutable {
                auction.offer(keys.positions()[rank], chooser);
            };
        };
    }

    std::shared_ptr<const Cluster> cluster_;
    Auction auction_;
};

class RendezvousRule final : public TextbookRule {
public:
    RendezvousRule()
        : TextbookRule({"rendezvous",
                        QT_TRANSLATE_NOOP("Text", "Rendezvous"),
                        {.usesWeights = true, .usesSeed = true}}) {}

    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        return std::make_shared<Rendezvous>(input);
    }

    Card card(const Cluster& /*cluster*/) const override {
        return {Text::tr("Every [database] scores a key, and the highest score owns it.")};
    }

    QString diagramTitle(const Cluster& /*cluster*/) const override {
        return Text::tr("Each [database]’s score for a key; the highest wins");
    }

    QStringList explainRoute(const Cluster& cluster, const Placement& placement,
                             const KeyRoute& key) const override {
        std::vector<std::pair<double, NodeId>> scores;
        for (const NodeId node : cluster.liveNodes()) {
            scores.emplace_back(placement.score(key.position, node).value_or(0), node);
        }
        std::ranges::sort(scores, std::greater());
        QStringList best;
        for (const auto& [score, node] : std::span(scores).first(std::min<std::size_t>(scores.size(), 3))) {
            best.append(
                Text::tr("%1 (%2)").arg(nodeName(cluster, node), scoreText(score, cluster.liveCount())));
        }
        return {Text::tr("Each [database] scores it. The highest: %1.").arg(best.join(u", "))};
    }
};

} // namespace

const Rule& rendezvousRule() {
    static const RendezvousRule rule;
    return rule;
}

} // namespace ringlab
