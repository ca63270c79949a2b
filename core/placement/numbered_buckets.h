#pragma once

#include "core/placement/key_placing.h"
#include "core/placement/placement.h"

namespace ringlab {

/// The live nodes are numbered in joining order. Way::travel() calls visit() with the buckets that a position
/// goes through. The last is its owner's, and copies follow it.
template <typename Way>
class NumberedBuckets final : public Placement {
public:
    explicit NumberedBuckets(const PlacementInput& input)
        : cluster_(input.cluster), live_(cluster_->liveNodes()),
          way_(std::max<std::size_t>(live_.size(), 1)) {}

    Shape shape() const override { return Shape::Buckets; }

    Route route(Position position, std::optional<KeyRank> /*rank*/) const override {
        Route route;
        route.nodes = chooseCopies(*cluster_, [&](CopyChooser& chooser) {
            way_.travel(position, [&](std::size_t bucket) { route.buckets.push_back(bucket); });
            offerFrom(route.buckets.back(), chooser);
        });
        return route;
    }

    void findOwners(std::span<const Position> positions, std::span<NodeId> owners) const override {
        if (live_.empty()) {
            std::ranges::fill(owners, noNode);
            return;
        }
        findBuckets(positions, owners);
        for (NodeId& owner : owners) {
            owner = live_[owner];
        }
    }

    KeyRuns place(const HashedKeys& keys, const Cancellation& cancellation) const override {
        return placeByGroup(
            *cluster_, keys.size(), live_.size(), cancellation,
            [&](KeyRank first, std::span<std::uint32_t> buckets) {
                findBuckets(keys.positions().subspan(first, buckets.size()), buckets);
            },
            [this](std::size_t bucket, CopyChooser& chooser) { offerFrom(bucket, chooser); });
    }

    std::size_t entryCount() const override { return live_.size(); }
    NodeList buckets() const override { return live_; }
    bool takesRemainder() const override { return Way::takesRemainder; }

private:
    void findBuckets(std::span<const Position> positions, std::span<std::uint32_t> buckets) const {
        if constexpr (requires { way_.findBuckets(positions, buckets); }) {
            way_.findBuckets(positions, buckets);
        } else {
            // A copy, which the compiler can keep in registers.
            std::ranges::transform(positions, buckets.begin(), [way = way_](Position position) {
                std::size_t last = 0;
                way.travel(position, [&](std::size_t bucket) { last = bucket; });
                return static_cast<std::uint32_t>(last);
            });
        }
    }

    void offerFrom(std::size_t bucket, CopyChooser& chooser) const {
        for (; !chooser.isSatisfied(); ++bucket) {
            chooser.offer(live_[bucket % live_.size()]);
        }
    }

    std::shared_ptr<const Cluster> cluster_;
    std::vector<NodeId> live_;
    Way way_;
};

} // namespace ringlab
