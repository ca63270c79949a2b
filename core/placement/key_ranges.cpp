#include "core/placement/key_ranges.h"

#include "core/placement/auction.h"
#include "core/placement/copy_chooser.h"

#include <algorithm>

namespace ringlab {
namespace {

/// Further copies go to the highest bidders for a range, and the first of them stands in for a failed home.
class KeyRanges final : public Placement {
public:
    explicit KeyRanges(const PlacementInput& input) : cluster_(input.cluster), keys_(input.keys) {
        const auto* previous = dynamic_cast<const KeyRanges*>(input.previous);
        std::size_t played = 0;
        if (previous == nullptr || previous->cluster_->memberCount() == 0 ||
            previous->cluster_->settings().splits != cluster_->settings().splits) {
            deal();
        } else {
            ranges_ = previous->ranges_;
            homes_ = previous->homes_;
            played = previous->cluster_->rangeSteps().size();
            rehome();
            for (NodeId node = previous->cluster_->idCount(); node < cluster_->idCount(); ++node) {
                welcome(node);
            }
        }
        for (const Shared<RangeStep>& step : std::span(cluster_->rangeSteps()).subspan(played)) {
            play(*step);
        }
        chooseNodes();
    }

    Shape shape() const override { return Shape::Line; }

    Route route(Position position, std::optional<KeyRank> /*rank*/) const override {
        return routeIn(partitionOf(position).value());
    }

    Route routeOf(std::string_view name, Position /*position*/,
                  std::optional<KeyRank> /*rank*/) const override {
        return routeIn(rangeOf(ranges_, name));
    }

    KeyRuns place(const HashedKeys& /*keys*/, const Cancellation& /*cancellation*/) const override {
        KeyRuns runs;
        for (std::size_t range = 0; range < ranges_.size(); ++range) {
            runs.append(ranges_[range].begin + sizeOf(range), ranges_[range].nodes);
        }
        return runs;
    }

    std::size_t entryCount() const override { return ranges_.size(); }
    std::span<const KeyRange> ranges() const override { return ranges_; }

    std::optional<std::size_t> partitionOf(Position position) const override {
        return static_cast<std::size_t>(std::ranges::upper_bound(ranges_, position, {}, &KeyRange::begin) -
                                        ranges_.begin()) -
               1;
    }

private:
    struct Home {
        NodeId node = noNode;
        /// What the nodes bid for. After a step that only splits, both parts have it, so that no copy moves.
        std::uint64_t lot = 0;
    };

    Route routeIn(std::size_t range) const { return {.nodes = ranges_[range].nodes, .cell = range}; }

    KeyRank sizeOf(std::size_t range) const {
        return (range + 1 < ranges_.size() ? ranges_[range + 1].begin : keys_->size()) - ranges_[range].begin;
    }

    std::vector<std::uint64_t> loads() const {
        std::vector<std::uint64_t> keys(cluster_->idCount());
        for (std::size_t range = 0; range < ranges_.size(); ++range) {
            keys[homes_[range].node] += sizeOf(range);
        }
        return keys;
    }

    void deal() {
        const std::vector<NodeId> members = cluster_->members();
        ranges_ = {KeyRange{}};
        for (const std::string& split : cluster_->settings().splits) {
            ranges_.push_back({split, keys_->countBefore(split)});
        }
        const std::uint64_t runs =
            cluster_->settings().splits.empty() ? std::min<std::size_t>(members.size(), keys_->size()) : 0;
        for (std::uint64_t run = 1; run < runs; ++run) {
            const auto begin = static_cast<KeyRank>(run * keys_->size() / runs);
            ranges_.push_back({keys_->name(begin), begin});
        }
        for (std::size_t range = 0; range < ranges_.size(); ++range) {
            homes_.push_back({members.empty() ? noNode : members[range % members.size()], range});
        }
    }

    /// The ranges of a removed node stay with whoever stood in for it, or else go to the emptiest node.
    void rehome() {
        const std::vector<NodeId> heirs =
            cluster_->liveCount() > 0 ? cluster_->liveNodes() : cluster_->members();
        std::vector<std::uint64_t> keys = loads();
        for (std::size_t range = 0; range < ranges_.size(); ++range) {
            if (NodeId& home = homes_[range].node; !cluster_->isMember(home) && !heirs.empty()) {
                const NodeId standIn = firstOf(ranges_[range].nodes);
                home = cluster_->isLive(standIn)
                           ? standIn
                           : std::ranges::min(heirs, {}, [&](NodeId node) { return keys[node]; });
                keys[home] += sizeOf(range);
            }
        }
    }

    /// A newcomer takes whole ranges while that evens the load. If none does, it takes half of the largest.
    void welcome(NodeId newcomer) {
        if (!cluster_->isLive(newcomer)) {
            return;
        }
        std::vector<std::uint64_t> keys = loads();
        const auto bestRange = [&](const auto& worth) {
            std::size_t best = 0;
            for (std::size_t range = 1; range < ranges_.size(); ++range) {
                best = worth(range) > worth(best) ? range : best;
            }
            return worth(best) > 0 ? std::optional(best) : std::nullopt;
        };
        const auto donorsLoad = [&](std::size_t range) {
            const NodeId home = homes_[range].node;
            return cluster_->isLive(home) && sizeOf(range) > 0 && keys[newcomer] + sizeOf(range) < keys[home]
                       ? keys[home]
                       : 0;
        };
        while (const std::optional<std::size_t> range = bestRange(donorsLoad)) {
            keys[std::exchange(homes_[*range].node, newcomer)] -= sizeOf(*range);
            keys[newcomer] += sizeOf(*range);
        }
        const auto halfOf = [&](std::size_t range) {
            return cluster_->isLive(homes_[range].node) ? sizeOf(range) / 2 : 0;
        };
        if (const std::optional<std::size_t> largest =
                keys[newcomer] == 0 ? bestRange(halfOf) : std::nullopt) {
            split(keys_->name(ranges_[*largest].begin + sizeOf(*largest) - halfOf(*largest)));
            // With a lot of its own, or the copies of a growing cluster would all go to the same few nodes.
            homes_[*largest + 1] = {newcomer, seededHash(ranges_[*largest + 1].first, 0)};
        }
    }

    void split(const std::string& name) {
        if (const std::size_t range = rangeOf(ranges_, name); ranges_[range].first != name) {
            const auto next = static_cast<std::ptrdiff_t>(range + 1);
            ranges_.insert(ranges_.begin() + next, {name, keys_->countBefore(name), ranges_[range].nodes});
            homes_.insert(homes_.begin() + next, Home(homes_[range]));
        }
    }

    void play(const RangeStep& step) {
        if (step.splits()) {
            split(step.key);
        } else if (const std::optional<NodeId> node = cluster_->find(step.to)) {
            homes_[rangeOf(ranges_, step.key)].node = *node;
        }
    }

    void chooseNodes() {
        CopyChooser chooser(*cluster_);
        Auction auction(*cluster_);
        for (std::size_t range = 0; range < ranges_.size(); ++range) {
            chooser.restart();
            chooser.offer(homes_[range].node);
            if (!chooser.isSatisfied()) {
                auction.offer(homes_[range].lot, chooser);
            }
            const NodeList nodes = chooser.finish();
            ranges_[range].nodes.assign(nodes.begin(), nodes.end());
        }
    }

    std::shared_ptr<const Cluster> cluster_;
    std::shared_ptr<const HashedKeys> keys_;
    std::vector<KeyRange> ranges_;
    std::vector<Home> homes_;
};

} // namespace

std::shared_ptr<const Placement> makeKeyRanges(const PlacementInput& input) {
    return std::make_shared<KeyRanges>(input);
}

std::size_t rangeOf(std::span<const KeyRange> ranges, std::string_view name) {
    return static_cast<std::size_t>(std::ranges::partition_point(
                                        ranges, [&](const KeyRange& range) { return range.first <= name; }) -
                                    ranges.begin()) -
           1;
}

} // namespace ringlab
