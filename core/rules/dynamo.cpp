#include "core/placement/partition_ring.h"
#include "core/rules/md5_ring.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace ringlab {
namespace {

const Option schemeOption{.name = "scheme",
                          .label = QT_TRANSLATE_NOOP("Text", "Scheme"),
                          .usual = 1.0,
                          .choices = {{1.0, QT_TRANSLATE_NOOP("Text", "1: random tokens")},
                                      {2.0, QT_TRANSLATE_NOOP("Text", "2: and partitions")},
                                      {3.0, QT_TRANSLATE_NOOP("Text", "3: dealt partitions")}},
                          .least = 1,
                          .most = 3};

std::uint32_t schemeOf(const Settings& settings) {
    return schemeOption.count(settings.options);
}

QString summaryOfScheme(std::uint32_t scheme) {
    return scheme == 1 ? Text::tr("Scheme 1: a key belongs to the next random token clockwise.")
           : scheme == 2
               ? Text::tr("Scheme 2: a key’s whole partition belongs to the next random token after it.")
               : Text::tr("Scheme 3: equal partitions are dealt out to the nodes.");
}

/// The three schemes of the Dynamo paper. It gives no tokens, so the "random" ones are hashed labels.
class Dynamo final : public Md5Ring {
public:
    Dynamo()
        : Md5Ring({.id = "dynamo",
                   .name = "Dynamo",
                   .traits = {.usesWeights = true, .hasTokens = true, .quorums = Quorums::Sloppy},
                   .usual = {.vnodes = 8, .replicas = 3, .partitions = 64},
                   .alwaysHasUsualCopies = true,
                   .options = {&schemeOption},
                   .node = nodeNoun}) {}

    Traits traits(const Settings& settings) const override {
        Traits traits = profile().traits;
        traits.dependsOnHistory = schemeOf(settings) == 3;
        traits.usesVnodes = traits.usesSeed = !traits.dependsOnHistory;
        traits.usesPartitions = schemeOf(settings) > 1;
        return traits;
    }
    std::size_t tokenCount(const Settings& settings, const NodeSpec& node) const override {
        return schemeOf(settings) == 3 ? 2 : weightedTokenCount(settings.vnodes, node.weight);
    }
    std::string labelOf(const Cluster& cluster, const Token& token) const override {
        return schemeOf(cluster.settings()) == 3
                   ? ""
                   : seeded(cluster.settings(), tokenLabel(cluster.node(token.node).name, token.index));
    }

    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        const Cluster& cluster = *input.cluster;
        if (schemeOf(cluster.settings()) == 3) {
            const std::optional<std::vector<NodeId>> inherited = PartitionRing::inheritedOwners(input);
            return std::make_shared<PartitionRing>(
                input, inherited ? *inherited : PartitionRing::dealtOwners(cluster), false);
        }
        const auto points = [&](NodeId node, std::vector<Position>& positions) {
            appendPositions(cluster, node, positions);
        };
        return std::make_shared<SystemRing>(
            input, sortedPoints(tokensOfMembers(cluster, points), SharedPoint::FirstNodeWins),
            RingRules{schemeOf(cluster.settings()) == 2 ? RingRules::Reach::PastPartition
                                                        : RingRules::Reach::AtOrAfter});
    }

    Card card(const Cluster& cluster) const override {
        return {
            summaryOfScheme(schemeOf(cluster.settings())),
            Text::tr(
                "Amazon’s paper of 2007 puts a key at its MD5, and its copies on the next distinct nodes. It tries three ways to cut the ring."),
            Text::tr("Requests go to the first healthy nodes, and a stand-in hands the data back later."),
            Text::tr("Nothing: the paper gives no tokens."),
            Text::tr(
                "All of it. DynamoDB is a later design whose hash is not public, so no tool can show its placement; this is the paper’s.")};
    }

    QString menuName() const override { return Text::tr("Dynamo (the paper, not DynamoDB)"); }
    PartNoun part(const Settings& settings) const override {
        return schemeOf(settings) == 3 ? partitionNoun : tokenNoun;
    }
};

} // namespace

const Rule& dynamoRule() {
    static const Dynamo rule;
    return rule;
}

} // namespace ringlab
