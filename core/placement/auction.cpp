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

/// Nearly all the time of an auction is spent here, so it does only the two multiplications for each node.
std::size_t nextStirredBelow(std::span<const std::uint64_t> hashes, std::size_t place,
                             std::uint64_t foldedItem, std::uint64_t most) {
    const auto isBelow = [&](std::size_t index) { return stirred(hashes[index] ^ foldedItem) <= most; };
    while (place + 4 <= hashes.size() && !isBelow(place) && !isBelow(place + 1) && !isBelow(place + 2) &&
           !isBelow(place + 3)) {
        place += 4;
    }
    while (place < hashes.size() && !isBelow(place)) {
        ++place;
    }
    return place;
}

/// weight ÷ −ln u, where u is the pair's hash scaled to lie strictly between 0 and 1.
double bidOf(std::uint64_t shortfall, double weight) {
    return weight / -std::log1p(-(static_cast<double>(shortfall) + 0.5) / drawRange);
}

} // namespace

Auction::Auction(const Cluster& cluster) {
    Bidders bidders{.places = std::vector<std::uint32_t>(cluster.idCount())};
    for (const NodeId node : cluster.liveNodes()) {
        bidders.places[node] = static_cast<std::uint32_t>(bidders.live.size());
        const Bidder& bidder = bidders.live.emplace_back(
            seededHash(seeded(cluster.settings(), cluster.node(node).name), 0), cluster.weight(node), node);
        bidders.foldedHashes.push_back(folded(bidder.hash));
        bidders.heaviest = std::max(bidders.heaviest, bidder.weight);
        bidders.totalWeight += bidder.weight;
        bidders.weighAlike = bidders.weighAlike && bidder.weight == bidders.live.front().weight;
    }
    bidders_ = std::make_shared<const Bidders>(std::move(bidders));
}

double Auction::score(std::uint64_t item, NodeId node) const {
    const Bidder& bidder = bidders_->live[bidders_->places[node]];
    return std::exp(-1 / bidOf(shortfallOf(scrambled(item), bidder.hash), bidder.weight));
}

double Auction::rankOf(std::uint64_t shortfall, double weight) const {
    return bidders_->weighAlike ? -static_cast<double>(shortfall) : bidOf(shortfall, weight);
}

bool Auction::matches(std::uint64_t item, NodeId node, NodeId other) const {
    const std::uint64_t mixedItem = scrambled(item);
    const Bidder& one = bidders_->live[bidders_->places[node]];
    const Bidder& two = bidders_->live[bidders_->places[other]];
    const std::uint64_t first = shortfallOf(mixedItem, one.hash);
    const std::uint64_t second = shortfallOf(mixedItem, two.hash);
    // A bid lies between weight × u ÷ (1 − u) and weight ÷ (1 − u), which mostly settles it with no
    // logarithm.
    const auto rough = [](std::uint64_t shortfall) {
        return static_cast<double>(static_cast<std::int64_t>(shortfall));
    };
    return one.weight * (rough(second) + 2) >=
               0.99 * two.weight * (1 - (rough(second) + 1) / drawRange) * rough(first) &&
           rankOf(first, one.weight) >= rankOf(second, two.weight);
}

void Auction::findHighest(std::uint64_t item, double count) {
    const std::uint64_t mixedItem = scrambled(item);
    const Bidders& bidders = *bidders_;
    // Past this shortfall, no node reaches the bid that the heaviest makes there.
    const double part = count * bidders.heaviest / bidders.totalWeight;
    const bool takesAll = !(part < 0.5);
    const auto hopeless =
        takesAll ? std::numeric_limits<std::uint64_t>::max() : static_cast<std::uint64_t>(part * drawRange);
    const double bar =
        takesAll ? -std::numeric_limits<double>::infinity() : rankOf(hopeless, bidders.heaviest);
    const std::uint64_t mostStirred = (hopeless << (64 - drawBits)) | ((std::uint64_t{1} << 33) - 1);
    highest_.clear();
    const std::span<const std::uint64_t> hashes = bidders.foldedHashes;
    for (std::size_t place = 0;
         (place = nextStirredBelow(hashes, place, folded(mixedItem), mostStirred)) < hashes.size(); ++place) {
        const Bidder& bidder = bidders.live[place];
        if (const double value = rankOf(shortfallOf(mixedItem, bidder.hash), bidder.weight); value > bar) {
            highest_.push_back({value, bidder.node});
        }
    }
}

void Auction::offer(std::uint64_t item, CopyChooser& chooser) {
    // Bad luck, or racks, can make the first few bids insufficient.
    for (double count = 1.3 * static_cast<double>(chooser.copies()) + 2; !chooser.isSatisfied(); count *= 4) {
        findHighest(item, count);
        // A heap, because very unequal weights let many bids pass, of which few are wanted.
        const auto isLower = [](const Bid& left, const Bid& right) {
            return left.value != right.value ? left.value < right.value : left.node > right.node;
        };
        for (std::ranges::make_heap(highest_, isLower); !highest_.empty() && !chooser.isSatisfied();
             highest_.pop_back()) {
            chooser.offer(highest_.front().node);
            std::ranges::pop_heap(highest_, isLower);
        }
    }
}

} // namespace ringlab
