#include "core/base/limits.h"
#include "core/hash/digests.h"
#include "core/placement/system_ring.h"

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
class Ketama final : public System {
    StrategyTraits traits(const Settings& /*settings*/) const override {
        return {.usesWeights = true, .usesCopies = false, .mostWholeWeight = limits::weight};
    }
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
};

} // namespace

const System& ketama() {
    static const Ketama system;
    return system;
}

} // namespace ringlab
