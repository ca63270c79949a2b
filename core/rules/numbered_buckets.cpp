#include "core/placement/copy_chooser.h"
#include "core/rules/strategies.h"

namespace ringlab {
namespace {

/// Each rule calls visit() with the buckets that a position goes through; the last is its own.
struct Modulo {
    template <typename Visit>
    static void travel(Position position, std::size_t count, Visit visit) {
        visit(position % count);
    }
};

/// Lamping and Veach's jump hash: the position seeds a generator that says when the key jumps to a new
/// bucket.
struct Jump {
    template <typename Visit>
    static void travel(Position position, std::size_t count, Visit visit) {
        constexpr std::uint64_t multiplier = 2'862'933'555'777'941'757;
        constexpr double twoToThe31 = 2'147'483'648.0;
        for (std::int64_t bucket = 0; bucket < static_cast<std::int64_t>(count);) {
            visit(static_cast<std::size_t>(bucket));
            position = position * multiplier + 1;
            const auto draw = static_cast<std::int64_t>(position >> 33) + 1;
            bucket = static_cast<std::int64_t>(static_cast<double>(bucket + 1) *
                                               (twoToThe31 / static_cast<double>(draw)));
        }
    }
};

/// The live nodes are numbered in joining order. A rule picks the owner's number, and copies follow it.
template <typename Rule>
class NumberedBuckets final : public Placement {
public:
    explicit NumberedBuckets(const PlacementInput& input)
        : cluster_(input.cluster), live_(cluster_->liveNodes()) {}

    Route route(Position position, std::optional<KeyRank> /*rank*/) const override {
        Route route;
        route.nodes = chooseCopies(*cluster_, [&](CopyChooser& chooser) {
            Rule::travel(position, live_.size(),
                         [&](std::size_t bucket) { route.buckets.push_back(bucket); });
            offerFrom(route.buckets.back(), chooser);
        });
        return route;
    }

    void findOwners(std::span<const Position> positions, std::span<NodeId> owners) const override {
        std::ranges::transform(positions, owners.begin(), [this](Position position) {
            return live_.empty() ? noNode : live_[bucketOf(position)];
        });
    }

    KeyRuns place(const HashedKeys& keys, const Cancellation& cancellation) const override {
        return placeByGroup(
            *cluster_, keys, live_.size(), cancellation,
            [this](Position position) { return bucketOf(position); },
            [this](std::size_t bucket, CopyChooser& chooser) { offerFrom(bucket, chooser); });
    }

    std::size_t entryCount() const override { return live_.size(); }
    NodeList buckets() const override { return live_; }

private:
    std::size_t bucketOf(Position position) const {
        std::size_t last = 0;
        Rule::travel(position, live_.size(), [&](std::size_t bucket) { last = bucket; });
        return last;
    }

    void offerFrom(std::size_t bucket, CopyChooser& chooser) const {
        for (; !chooser.isSatisfied(); ++bucket) {
            chooser.offer(live_[bucket % live_.size()]);
        }
    }

    std::shared_ptr<const Cluster> cluster_;
    std::vector<NodeId> live_;
};

} // namespace

std::shared_ptr<const Placement> makeModulo(const PlacementInput& input) {
    return std::make_shared<NumberedBuckets<Modulo>>(input);
}

std::shared_ptr<const Placement> makeJump(const PlacementInput& input) {
    return std::make_shared<NumberedBuckets<Jump>>(input);
}

} // namespace ringlab
