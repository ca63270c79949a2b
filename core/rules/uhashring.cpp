#include "core/base/limits.h"
#include "core/placement/system_ring.h"
#include "core/rules/md5_ring.h"

#include <memory>
#include <string>
#include <vector>

namespace ringlab {
namespace {

/// Python's uhashring in its default mode. Passing over a failed node equals removing it, as its caller
/// would.
class Uhashring final : public Md5Ring {
public:
    Uhashring()
        : Md5Ring({.id = "uhashring",
                   .name = "Python uhashring",
                   .traits = {.usesWeights = true,
                              .takesZeroWeight = true,
                              .mostWholeWeight = limits::weight,
                              .usesCopies = false,
                              .hasTokens = true},
                   .node = nodeNoun,
                   .part = pointNoun}) {}

    std::size_t tokenCount(const Settings& /*settings*/, const NodeSpec& node) const override {
        return weightedTokenCount(160, node.weight);
    }
    std::string labelOf(const Cluster& cluster, const Token& token) const override {
        return cluster.node(token.node).name + '-' + std::to_string(token.index);
    }

    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        const auto points = [&](NodeId node, std::vector<Position>& positions) {
            appendPositions(*input.cluster, node, positions);
        };
        return std::make_shared<SystemRing>(
            input, sortedPoints(tokensOfMembers(*input.cluster, points), SharedPoint::LastNodeWins),
            RingRules{.reach = RingRules::Reach::After});
    }

    Card card(const Cluster& /*cluster*/) const override {
        return libraryCard(Text::tr(
            "A node has 160 points for each unit of weight, at the 128-bit MD5s of “name-0”, “name-1” and so on. A key exactly on a point goes to the next."));
    }
};

} // namespace

const Rule& uhashringRule() {
    static const Uhashring rule;
    return rule;
}

} // namespace ringlab
