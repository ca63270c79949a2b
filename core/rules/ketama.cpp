#include "core/base/limits.h"
#include "core/hash/digests.h"
#include "core/placement/system_ring.h"
#include "core/rules/real_system.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace ringlab {
namespace {

/// The default port is left out.
std::string serverLabel(std::string_view server, std::size_t digest) {
    constexpr std::string_view usualPort = ":11211";
    server.remove_suffix(server.ends_with(usualPort) ? usualPort.size() : 0);
    return std::string(server) + '-' + std::to_string(digest);
}

/// libmemcached's weighted ketama.
class Ketama final : public RealSystem {
public:
    Ketama()
        : RealSystem({.id = "ketama",
                      .name = "memcached (ketama)",
                      .traits = {.usesWeights = true,
                                 .takesZeroWeight = true,
                                 .mostWholeWeight = limits::weight,
                                 .usesCopies = false,
                                 .hasTokens = true},
                      .node = serverNoun,
                      .part = pointNoun}) {}

    WideNumber hash(const Settings& /*settings*/, std::string_view key) const override {
        return wordOf(md5Of(key), 0);
    }
    std::size_t tokenCount(const Settings& /*settings*/, const NodeSpec& /*node*/) const override {
        return 160;
    }
    std::string labelOf(const Cluster& cluster, const Token& token) const override {
        return serverLabel(cluster.node(token.node).name, token.index / 4);
    }

    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        const Cluster& cluster = *input.cluster;
        const auto totalWeight = static_cast<float>(cluster.totalWeight());
        const auto points = [&](NodeId node, std::vector<Position>& positions) {
            // Single precision, as in the library: its rounding costs some clusters a digest.
            const float share = static_cast<float>(cluster.weight(node)) / totalWeight;
            const auto digests =
                static_cast<std::size_t>(share * 160 / 4 * static_cast<float>(cluster.memberCount()));
            for (std::size_t number = 0; number < digests; ++number) {
                const std::string_view digest = md5Of(serverLabel(cluster.node(node).name, number));
                for (std::size_t word = 0; word < 4; ++word) {
                    positions.push_back(wordOf(digest, word));
                }
            }
        };
        return std::make_shared<SystemRing>(
            input, sortedPoints(tokensOfMembers(cluster, points), SharedPoint::FirstNodeWins),
            RingRules{.keepsFailed = true});
    }

    Card card(const Cluster& /*cluster*/) const override {
        return {
            nextPoint(),
            Text::tr(
                "The client makes about 160 points for each server from MD5s of “host:port”. Their number depends on all the weights, so a join can move keys between the old servers."),
            Text::tr("A failed server keeps its keys, which miss. Remove it to see automatic ejection."),
            Text::tr("Hashes, points and owners, as in libmemcached’s weighted ketama."),
            Text::tr("A cache copies nothing: where keys are shown moving, they would be fetched again.")};
    }

    /// The library counts a weight of 0 as 1.
    double weightOf(const NodeSpec& node) const override { return std::max(node.weight, 1.0); }

    QString ownRemark(const StepFacts& step) const override {
        return step.isOutage() ? keepsRanges() : step.disturbsOthers ? pointsRecounted() : QString();
    }
};

} // namespace

const Rule& ketamaRule() {
    static const Ketama rule;
    return rule;
}

} // namespace ringlab
