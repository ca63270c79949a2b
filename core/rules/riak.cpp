#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/hash/digests.h"
#include "core/placement/partition_ring.h"
#include "core/rules/real_system.h"

#include <QtEndian>

#include <algorithm>
#include <bit>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ringlab {
namespace {

const Option bucketName{.name = "bucket", .label = "Bucket", .usual = std::string("users")};
const Option bucketType{
    .name = "bucket_type", .label = "Bucket type", .usual = std::string("default"), .whenEmpty = "default"};

/// Erlang's external format for a binary.
std::string binaryTerm(std::string_view bytes) {
    std::string term(5, 'm');
    qToBigEndian(static_cast<quint32>(bytes.size()), &term[1]);
    return term.append(bytes);
}

std::string pairTerm(const std::string& first, const std::string& second) {
    return "h\x02" + first + second;
}

/// The default claim for nodes that join in one plan: in turn by name, with some left out of the last rounds
/// so that no node comes again within four partitions across the top.
std::vector<NodeId> claimedOwners(const Cluster& cluster) {
    constexpr std::size_t apart = 4;
    const std::vector<NodeId> nodes = cluster.sortedByName(cluster.members());
    const std::size_t size = nodes.empty() ? 0 : cluster.settings().partitions;
    std::vector<NodeId> owners(size);
    for (std::size_t partition = 0; partition < size; ++partition) {
        owners[partition] = nodes[partition % nodes.size()];
    }
    const std::size_t over = nodes.size() < apart ? 0 : size % nodes.size();
    if (over == 0 || over >= apart || size / nodes.size() * (nodes.size() - apart) < apart - over) {
        return owners;
    }
    const std::size_t rounds = size / nodes.size();
    const std::size_t mostEach = (apart - over + rounds - 1) / rounds;
    std::vector<NodeId> tail(nodes.begin(), nodes.begin() + apart);
    for (std::size_t owed = apart - over, cursor = over; owed > 0;) {
        const std::size_t omitted = std::min({mostEach, owed, nodes.size() - 1 - cursor});
        std::vector<NodeId> round = nodes;
        const auto first = round.begin() + static_cast<std::ptrdiff_t>(cursor);
        round.erase(first, first + static_cast<std::ptrdiff_t>(omitted));
        tail.insert(tail.begin(), round.begin(), round.end());
        owed -= omitted;
        cursor += omitted;
    }
    std::ranges::copy_backward(tail, owners.end());
    return owners;
}

class RiakRing final : public PartitionRing {
public:
    RiakRing(const PlacementInput& input, const std::vector<NodeId>& owners)
        : PartitionRing(input, owners, true) {
        askForOwners();
    }

private:
    /// The primaries that are up, then as many fallbacks as are down: simply the next partitions on live
    /// nodes. Repeated nodes are not skipped.
    void choose(std::size_t token, Choice& choice) const override {
        const std::size_t copies = cluster().liveCount() == 0 ? 0 : cluster().settings().replicas;
        for (std::size_t passed = 0; passed < entryCount() && choice.route.nodes.size() < copies; ++passed) {
            if (cluster().isLive(tokens()->all()[token].node)) {
                choice.take(tokens()->all()[token]);
            }
            token = tokens()->after(token);
        }
    }
};

class Riak final : public RealSystem {
public:
    Riak()
        : RealSystem({.id = "riak",
                      .name = "Riak",
                      .traits = {.usesPartitions = true,
                                 .hasTokens = true,
                                 .dependsOnHistory = true,
                                 .quorums = Quorums::Sloppy},
                      .usual = {.replicas = 3, .partitions = 64},
                      .alwaysHasUsualCopies = true,
                      .options = {&bucketName, &bucketType},
                      .partitionStops = {8, 16, 32, 64, 128, 256, 512, 1024},
                      .node = nodeNoun,
                      .part = partitionNoun}) {}

    Space space(const Settings& /*settings*/) const override { return Space::ofBits(64); }
    void complete(Settings& settings) const override {
        if (settings.partitions < 8 || !std::has_single_bit(settings.partitions)) {
            throw Refusal(Text::tr("Riak’s partitions must be a power of two from 8, not %1")
                              .arg(grouped(settings.partitions)));
        }
    }

    WideNumber hash(const Settings& settings, std::string_view key) const override {
        std::string bucket = binaryTerm(bucketName.as<std::string>(settings.options));
        if (const auto& type = bucketType.as<std::string>(settings.options);
            !type.empty() && type != "default") {
            bucket = pairTerm(binaryTerm(type), bucket);
        }
        return WideNumber::ofBytes(sha1Of('\x83' + pairTerm(bucket, binaryTerm(key))));
    }
    Position positionOf(const Settings& /*settings*/, const WideNumber& hash) const override {
        return hash.bitsFrom(96);
    }
    WideNumber valueAt(const Settings& /*settings*/, Position position) const override {
        return WideNumber(position).shiftedUp(96);
    }
    std::size_t tokenCount(const Settings& /*settings*/, const NodeSpec& /*node*/) const override {
        return 2;
    }

    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        const std::optional<std::vector<NodeId>> inherited = PartitionRing::inheritedOwners(input);
        return std::make_shared<RiakRing>(input, inherited ? *inherited : claimedOwners(*input.cluster));
    }

    Card card(const Cluster& /*cluster*/) const override {
        return {
            Text::tr("A key belongs to the next partition clockwise, and its copies to those that follow."),
            Text::tr(
                "The SHA-1 of bucket and key falls on a ring of equal partitions. Repeated nodes are not skipped, so a small cluster may keep two copies on one."),
            Text::tr(
                "The next partitions on live nodes stand in as fallbacks, and hand the data back on recovery."),
            Text::tr(
                "Hashes, partitions and fallbacks; and the owners, when four or more nodes start together."),
            Text::tr("The owners with fewer nodes, or after a join or a leave.")};
    }

    QString ownRemark(const StepFacts& step) const override {
        return step.isOutage() ? Text::tr("Fallbacks stand in for its partitions.") : QString();
    }
};

} // namespace

const Rule& riakRule() {
    static const Riak rule;
    return rule;
}

} // namespace ringlab
