#include "core/placement/partition_ring.h"
#include "core/rules/md5_ring.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ringlab {
namespace {

/// The three schemes of the Dynamo paper. It gives no tokens, so the "random" ones are hashed labels.
class Dynamo final : public Md5Ring {
    StrategyTraits traits(const Settings& settings) const override {
        const bool isDealt = settings.scheme == 3;
        return {.usesWeights = true,
                .usesVnodes = !isDealt,
                .usesSeed = !isDealt,
                .usesPartitions = settings.scheme > 1,
                .dependsOnHistory = isDealt,
                .offersQuorums = true};
    }
    SettingsChange usualSettings() const override { return {.vnodes = 8, .replicas = 3, .partitions = 64}; }
    std::size_t tokenCount(const Settings& settings, const NodeSpec& node) const override {
        return settings.scheme == 3 ? 2 : weightedTokenCount(settings.vnodes, node.weight);
    }
    std::string labelOf(const Cluster& cluster, const Token& token) const override {
        return cluster.settings().scheme == 3
                   ? ""
                   : seeded(cluster.settings(), tokenLabel(cluster.node(token.node).name, token.index));
    }

    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        const Cluster& cluster = *input.cluster;
        if (cluster.settings().scheme == 3) {
            const std::optional<std::vector<NodeId>> inherited = PartitionRing::inheritedOwners(input);
            return std::make_shared<PartitionRing>(
                input, inherited ? *inherited : PartitionRing::dealtOwners(cluster), false);
        }
        const auto points = [&](NodeId node, std::vector<Position>& positions) {
            appendPositions(cluster, node, positions);
        };
        return std::make_shared<SystemRing>(
            input, sortedPoints(tokensOfMembers(cluster, points), SharedPoint::FirstNodeWins),
            RingRules{cluster.settings().scheme == 2 ? RingRules::Reach::PastPartition
                                                     : RingRules::Reach::AtOrAfter});
    }
};

} // namespace

const System& dynamo() {
    static const Dynamo system;
    return system;
}

} // namespace ringlab
