#pragma once

#include "core/placement/copy_chooser.h"

namespace ringlab {

/// Highest random weight: every live node bids for an item with a hash of the two together.
/// It reuses its memory, so each thread needs its own copy.
class Auction {
public:
    explicit Auction(const Cluster& cluster);

    /// From 0 to 1, and higher for a heavier node in just the way that makes wins proportional to weights.
    double score(std::uint64_t item, NodeId node) const;
    /// Offers the nodes from the highest bid down.
    void offer(std::uint64_t item, CopyChooser& chooser);

    /// Whether one live node's bid is at least another's.
    bool matches(std::uint64_t item, NodeId node, NodeId other) const;

private:
    struct Bidder {
        std::uint64_t hash = 0;
        double weight = 1;
        NodeId node = noNode;
    };

    struct Bid {
        double value = 0;
        NodeId node = noNode;
    };

    struct Bidders {
        std::vector<Bidder> live;
        /// In the same order.
        std::vector<std::uint64_t> foldedHashes;
        /// By node id, the place in that order.
        std::vector<std::uint32_t> places;
        double heaviest = 0;
        double totalWeight = 0;
        bool weighAlike = true;
    };

    /// It orders the bids as their scores would, and is higher for a better one.
    double rankOf(std::uint64_t shortfall, double weight) const;
    /// Finds every bid above a bar that about so many will pass.
    void findHighest(std::uint64_t item, double count);

    std::shared_ptr<const Bidders> bidders_;
    std::vector<Bid> highest_;
};

} // namespace ringlab
