#include "core/hash/digests.h"
#include "core/placement/system_ring.h"
#include "core/rules/real_system.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace ringlab {
namespace {

std::string digestLabel(const NodeSpec& node, std::size_t digest) {
    return node.name + '-' + std::to_string(digest);
}

/// Python's hashring and hash_ring. They know no failure: the caller builds a ring of the live nodes.
class Hashring final : public RealSystem {
public:
    Hashring()
        : RealSystem({.id = "hashring",
                      .name = "Python hashring",
                      .traits = {.usesWeights = true,
                                 .takesZeroWeight = true,
                                 .usesCopies = false,
                                 .hasTokens = true},
                      .node = nodeNoun,
                      .part = pointNoun}) {}

    WideNumber hash(const Settings& /*settings*/, std::string_view key) const override {
        return wordOf(md5Of(key), 0);
    }
    std::size_t tokenCount(const Settings& /*settings*/, const NodeSpec& /*node*/) const override {
        return 120;
    }
    std::string labelOf(const Cluster& cluster, const Token& token) const override {
        return digestLabel(cluster.node(token.node), token.index / 3);
    }

    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        const Cluster& cluster = *input.cluster;
        const double liveWeight = cluster.liveWeight();
        const auto points = [&](NodeId node, std::vector<Position>& positions) {
            const double digests =
                cluster.isLive(node) && liveWeight > 0
                    ? 40 * static_cast<double>(cluster.liveCount()) * cluster.weight(node) / liveWeight
                    : 0;
            for (std::size_t number = 0; number < static_cast<std::size_t>(digests); ++number) {
                const std::string_view digest = md5Of(digestLabel(cluster.node(node), number));
                for (std::size_t word = 0; word < 3; ++word) {
                    positions.push_back(wordOf(digest, word));
                }
            }
        };
        return std::make_shared<SystemRing>(
            input, sortedPoints(tokensOfMembers(cluster, points), SharedPoint::LastNodeWins),
            RingRules{.reach = RingRules::Reach::After});
    }

    Card card(const Cluster& /*cluster*/) const override {
        return libraryCard(Text::tr(
            "Like ketama, but with only three of each MD5’s four words, so its owners differ. A key exactly on a point goes to the next."));
    }

    QString ownRemark(const StepFacts& step) const override {
        return step.disturbsOthers ? pointsRecounted() : QString();
    }
};

} // namespace

const Rule& hashringRule() {
    static const Hashring rule;
    return rule;
}

} // namespace ringlab
