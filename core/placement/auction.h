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

private:
    struct Bidder {
        std::uint64_t hash = 0;
        double weight = 1;
        NodeId node = noNode;

        bool operator==(const Bidder&) const = default;
    };

    struct Bid {
        double value = 0;
        NodeId node = noNode;
    };

    void findHighest(std::uint64_t item, std::size_t count);

    Shared<std::vector<Bidder>> bidders_;
    double heaviest_ = 0;
    std::vector<Bid> highest_;
};

} // namespace ringlab
