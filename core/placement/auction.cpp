#include "core/placement/auction.h"

#include "core/placement/tokens.h"

#include <cmath>

namespace ringlab {
namespace {

constexpr int drawBits = 52;
constexpr double drawRange = 0x1p52;

/// How far a pair's hash lies below the top of its range.
std::uint64_t shortfallOf(std::uint64_t mixedItem, std::uint64_t nodeHash) {
    return scrambled(mixedItem ^ nodeHash) >> (64 - drawBits);
}

/// weight ÷ −ln u, where u is the pair's hash scaled to lie strictly between 0 and 1.
double bidOf(std::uint64_t shortfall, double weight) {
    return weight / -std::log1p(-(static_cast<double>(shortfall) + 0.5) / drawRange);
}

} // namespace

Auction::Auction(const Cluster& cluster) {
    std::vector<Bidder> bidders;
    for (const NodeId node : cluster.liveNodes()) {
        bidders.push_back(
            {seededHash(seeded(cluster.settings(), cluster.node(node).name), 0), cluster.weight(node), node});
        heaviest_ = std::max(heaviest_, bidders.back().weight);
    }
    bidders_ = std::move(bidders);
}

double Auction::score(std::uint64_t item, NodeId node) const {
    const Bidder& bidder = *std::ranges::lower_bound(*bidders_, node, {}, &Bidder::node);
    return std::exp(-1 / bidOf(shortfallOf(scrambled(item), bidder.hash), bidder.weight));
}

void Auction::findHighest(std::uint64_t item, std::size_t count) {
    const std::uint64_t mixedItem = scrambled(item);
    // A bid is at most weight ÷ (1 − u), so past this shortfall none can enter, and no logarithm is needed.
    auto hopeless = static_cast<std::uint64_t>(drawRange);
    highest_.clear();
    for (const Bidder& bidder : *bidders_) {
        const std::uint64_t shortfall = shortfallOf(mixedItem, bidder.hash);
        if (shortfall > hopeless) {
            continue;
        }
        const Bid bid{bidOf(shortfall, bidder.weight), bidder.node};
        highest_.insert(std::ranges::upper_bound(highest_, bid.value, std::greater<>(), &Bid::value), bid);
        if (highest_.size() >= count) {
            highest_.resize(count);
            hopeless =
                static_cast<std::uint64_t>(std::min(1.0, heaviest_ / highest_.back().value) * drawRange) + 1;
        }
    }
}

void Auction::offer(std::uint64_t item, CopyChooser& chooser) {
    // Racks can make the first few bids insufficient.
    for (std::size_t count = chooser.copies(); !chooser.isSatisfied(); count *= 4) {
        findHighest(item, count);
        for (auto bid = highest_.begin(); bid != highest_.end() && !chooser.isSatisfied(); ++bid) {
            chooser.offer(bid->node);
        }
    }
}

} // namespace ringlab
