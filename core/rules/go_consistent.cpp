#include "core/hash/digests.h"
#include "core/placement/system_ring.h"
#include "core/rules/real_system.h"

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace ringlab {
namespace {

constexpr std::uint32_t pointsEach = 20;

/// Go's stathat/consistent. It knows no failure: the caller keeps a ring of the live nodes.
class GoConsistent final : public RealSystem {
public:
    GoConsistent()
        : RealSystem({.id = "go-consistent",
                      .name = "Go consistent",
                      .traits = {.hasTokens = true},
                      .node = nodeNoun,
                      .part = pointNoun}) {}

    WideNumber hash(const Settings& /*settings*/, std::string_view key) const override {
        return crc32Of(key);
    }
    std::size_t tokenCount(const Settings& /*settings*/, const NodeSpec& /*node*/) const override {
        return pointsEach;
    }
    std::string labelOf(const Cluster& cluster, const Token& token) const override {
        return std::to_string(token.index) + cluster.node(token.node).name;
    }

    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        const Cluster& cluster = *input.cluster;
        const auto points = [&](NodeId node, std::vector<Position>& positions) {
            for (std::uint32_t index = 0; index < pointsEach && cluster.isLive(node); ++index) {
                positions.push_back(crc32Of(labelOf(cluster, {0, node, index})));
            }
        };
        return std::make_shared<SystemRing>(
            input, sortedPoints(tokensOfMembers(cluster, points), SharedPoint::LastNodeWins),
            RingRules{.reach = RingRules::Reach::After});
    }

    Card card(const Cluster& /*cluster*/) const override {
        return libraryCard(Text::tr(
            "In stathat/consistent, a node has 20 points, at the CRC-32s of “0name”, “1name” and so on. There are no weights."));
    }
};

} // namespace

const Rule& goConsistentRule() {
    static const GoConsistent rule;
    return rule;
}

} // namespace ringlab
