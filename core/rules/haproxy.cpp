#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/placement/system_ring.h"
#include "core/rules/configs/configs.h"
#include "core/rules/real_system.h"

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
        if (const std::uint32_t id = cluster.node(node).id; id != 0 && !given.insert(id).second) {
            throw Refusal(Text::tr("two servers have the id %1").arg(id));
        }
    }
    std::vector<std::uint32_t> ids(cluster.idCount());
    std::uint32_t next = 1;
    for (const NodeId node : cluster.members()) {
        ids[node] = cluster.node(node).id;
        while (ids[node] == 0 && given.contains(next)) {
            ++next;
        }
        ids[node] = ids[node] == 0 ? next : ids[node];
        ++next;
    }
    return ids;
}

/// HAProxy 2.6 with "hash-type consistent".
class Haproxy final : public RealSystem {
public:
    Haproxy()
        : RealSystem({.id = "haproxy",
                      .name = "HAProxy",
                      .traits = {.usesWeights = true,
                                 .takesZeroWeight = true,
                                 .mostWholeWeight = 256,
                                 .usesCopies = false,
                                 .hasTokens = true,
                                 .holdsNoData = true},
                      .node = serverNoun,
                      .part = pointNoun,
                      .listings = {&haproxyBackend}}) {}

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
        // Ids that are 2^20 apart give the same points, and each server then takes one side of them.
        return std::make_shared<SystemRing>(
            input, sortedPoints(tokensOfMembers(cluster, points), SharedPoint::AllStay),
            RingRules{.reach = RingRules::Reach::Nearest});
    }

    Card card(const Cluster& /*cluster*/) const override {
        return {
            Text::tr("A key belongs to the nearest point, in either direction."),
            Text::tr(
                "A server has 16 points for each unit of weight, made from its id, not its name. Without an id of its own, that is the number of its line."),
            Text::tr("A failed server’s points leave the ring, and all others stay."),
            Text::tr(
                "Hashes, points and owners, as in version 2.6. Versions 3.0 to 3.2 make other points, through a bug that was fixed in 3.3."),
            Text::tr("A proxy holds no data; what moves is the servers’ work.")};
    }

    QString ownRemark(const StepFacts& step) const override {
        return step.disturbsOthers ? Text::tr("The later servers were numbered again, so their points moved.")
                                   : QString();
    }

    QString tokenFound() const override { return Text::tr("%1, the nearest is %2 at %3."); }
};

} // namespace

const Rule& haproxyRule() {
    static const Haproxy rule;
    return rule;
}

} // namespace ringlab
