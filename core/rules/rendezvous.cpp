#include "core/placement/auction.h"
#include "core/rules/strategies.h"

namespace ringlab {
namespace {

/// Every node scores the key's position; the highest owns it, and the next highest hold the copies.
class Rendezvous final : public Placement {
public:
    explicit Rendezvous(const PlacementInput& input) : cluster_(input.cluster), auction_(*cluster_) {}

    Route route(Position position, std::optional<KeyRank> /*rank*/) const override {
        return {.nodes = chooseCopies(
                    *cluster_, [&](CopyChooser& chooser) { Auction(auction_).offer(position, chooser); })};
    }

    KeyRuns place(const HashedKeys& keys, const Cancellation& cancellation) const override {
        return placeEachKey(*cluster_, keys.size(), cancellation, [&] {
            return [&keys, auction = auction_](KeyRank rank, CopyChooser& chooser) mutable {
                auction.offer(keys.positions()[rank], chooser);
            };
        });
    }

    std::size_t entryCount() const override { return cluster_->liveCount(); }

    std::optional<double> score(Position position, NodeId node) const override {
        return cluster_->isLive(node) ? std::optional(auction_.score(position, node)) : std::nullopt;
    }

private:
    std::shared_ptr<const Cluster> cluster_;
    Auction auction_;
};

} // namespace

std::shared_ptr<const Placement> makeRendezvous(const PlacementInput& input) {
    return std::make_shared<Rendezvous>(input);
}

} // namespace ringlab
