#include "core/placement/partition_ring.h"

#include "core/placement/partition_homes.h"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace ringlab {
namespace {

constexpr std::size_t spacing = 3;

std::vector<Token> tokensOf(const Cluster& cluster, const std::vector<NodeId>& owners) {
    std::vector<Token> tokens;
    std::vector<std::uint32_t> counts(cluster.idCount());
    for (std::size_t partition = 0; partition < owners.size(); ++partition) {
        const NodeId owner = owners[partition];
        tokens.push_back(
            {cluster.settings().space.evenlySpaced(partition, owners.size()), owner, counts[owner]++});
    }
    return tokens;
}

bool isNear(const std::vector<NodeId>& owners, std::size_t partition, NodeId node, std::size_t reach) {
    for (std::size_t step = 1; step <= std::min(reach, owners.size() - 1); ++step) {
        if (owners[(partition + step) % owners.size()] == node ||
            owners[(partition + owners.size() - step) % owners.size()] == node) {
            return true;
        }
    }
    return false;
}

void fillGaps(std::vector<NodeId>& owners, Quotas& quotas) {
    for (std::size_t partition = 0; partition < owners.size(); ++partition) {
        if (owners[partition] == noNode) {
            owners[partition] =
                quotas.neediestThat([&](NodeId node) { return !isNear(owners, partition, node, spacing); });
            quotas.give(owners[partition]);
        }
    }
}

void claimFor(NodeId claimer, std::vector<NodeId>& owners, Quotas& quotas) {
    const auto widest =
        static_cast<std::size_t>(static_cast<double>(owners.size()) / std::max(1.0, quotas.deficit(claimer)));
    // Each pass is less choosy: about how near its other partitions are, and how much the giver has to spare.
    for (const auto& [reach, spare] : {std::pair(std::min<std::size_t>(widest - 1, 32), 1.0),
                                       {spacing, 1.0},
                                       {spacing, 1e-7},
                                       {0, 1.0},
                                       {0, 1e-7}}) {
        for (std::size_t partition = 0; partition < owners.size() && quotas.deficit(claimer) >= 1;
             ++partition) {
            if (-quotas.deficit(owners[partition]) >= spare && !isNear(owners, partition, claimer, reach)) {
                quotas.give(std::exchange(owners[partition], claimer), -1);
                quotas.give(claimer);
            }
        }
    }
}

} // namespace

PartitionRing::PartitionRing(const PlacementInput& input, const std::vector<NodeId>& owners, bool keepsFailed)
    : SystemRing(input, tokensOf(*input.cluster, owners),
                 {.reach = RingRules::Reach::After, .keepsFailed = keepsFailed}) {}

std::optional<std::size_t> PartitionRing::partitionOf(Position position) const {
    const Settings& settings = cluster().settings();
    return (settings.space.stretchOf(position, settings.partitions) + 1) % settings.partitions;
}

std::optional<std::vector<NodeId>> PartitionRing::inheritedOwners(const PlacementInput& input) {
    const Cluster& cluster = *input.cluster;
    const auto* previous = dynamic_cast<const PartitionRing*>(input.previous);
    if (previous == nullptr || &previous->cluster().rule() != &cluster.rule() ||
        previous->entryCount() != cluster.settings().partitions || cluster.memberCount() == 0) {
        return std::nullopt;
    }
    std::vector<NodeId> owners;
    for (const Token& token : previous->tokens()->all()) {
        owners.push_back(cluster.isMember(token.node) ? token.node : noNode);
    }
    Quotas quotas(cluster, cluster.members(), owners);
    fillGaps(owners, quotas);
    for (const NodeId node : cluster.members()) {
        claimFor(node, owners, quotas);
    }
    return owners;
}

std::vector<NodeId> PartitionRing::dealtOwners(const Cluster& cluster) {
    std::vector<NodeId> owners(cluster.memberCount() == 0 ? 0 : cluster.settings().partitions, noNode);
    Quotas quotas(cluster, cluster.members(), owners);
    fillGaps(owners, quotas);
    return owners;
}

} // namespace ringlab
