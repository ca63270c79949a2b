#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/placement/system_ring.h"

#include <cstdint>
#include <memory>
#include <set>
#include <string_view>
#include <vector>

namespace ringlab {
namespace {

std::uint32_t avalanche(std::uint32_t value) {
    value = value * 4097 + 0x7ED55D16;
    value = value ^ (value >> 19) ^ 0xC761C23C;
    value = value * 33 + 0x165667B1;
    value = (value + 0xD3A2646C) ^ (value << 9);
    value = value * 9 + 0xFD7046C5;
    value = value ^ (value >> 16) ^ 0xB55A4F09;
    return value * 3'221'225'473U;
}

/// By node id. A server without an id gets the first free one from its line's number on.
std::vector<std::uint32_t> serverIds(const Cluster& cluster) {
    std::set<std::uint32_t> given;
    for (const NodeId node : cluster.members()) {
        if (const std::uint32_t id = cluster.node(node).serverId; id != 0 && !given.insert(id).second) {
            throw Refusal(Text::tr("two servers have the id %1").arg(id));
        }
    }
    std::vector<std::uint32_t> ids(cluster.idCount());
    std::uint32_t next = 1;
    for (const NodeId node : cluster.members()) {
        ids[node] = cluster.node(node).serverId;
        while (ids[node] == 0 && given.contains(next)) {
            ++next;
        }
        ids[node] = ids[node] == 0 ? next : ids[node];
        ++next;
    }
    return ids;
}

/// HAProxy 2.6 with "hash-type consistent".
class Haproxy final : public System {
    StrategyTraits traits(const Settings& /*settings*/) const override {
        return {.usesWeights = true, .usesCopies = false, .holdsNoData = true, .mostWholeWeight = 256};
    }
    void check(const Cluster& cluster) const override { serverIds(cluster); }
    std::size_t tokenCount(const Settings& /*settings*/, const NodeSpec& node) const override {
        return weightedTokenCount(16, node.weight);
    }

    WideNumber hash(const Settings& /*settings*/, std::string_view key) const override {
        std::uint32_t sdbm = 0;
        for (const char byte : key) {
            sdbm = sdbm * 65'599 + static_cast<unsigned char>(byte);
        }
        return avalanche(sdbm);
    }

    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        const Cluster& cluster = *input.cluster;
        const std::vector<std::uint32_t> ids = serverIds(cluster);
        const auto points = [&](NodeId node, std::vector<Position>& positions) {
            for (std::uint32_t index = 0; index < cluster.tokenCount(node); ++index) {
                positions.push_back(avalanche(4096 * ids[node] + index));
            }
        };
        return std::make_shared<SystemRing>(
            input, sortedPoints(tokensOfMembers(cluster, points), SharedPoint::FirstNodeWins),
            RingRules{.reach = RingRules::Reach::Nearest});
    }
};

} // namespace

const System& haproxy() {
    static const Haproxy system;
    return system;
}

} // namespace ringlab
