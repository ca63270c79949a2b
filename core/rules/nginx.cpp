#include "core/base/limits.h"
#include "core/hash/digests.h"
#include "core/placement/system_ring.h"
#include "core/rules/configs/configs.h"
#include "core/rules/real_system.h"

#include <QByteArray>
#include <QtEndian>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ringlab {
namespace {

/// The host, a zero byte and the port, as written on the server's line.
std::string addressBytes(std::string address) {
    if (qstrnicmp(address.c_str(), "unix:", 5) == 0) {
        return address.substr(5) + '\0';
    }
    const std::size_t beforeDigits = address.find_last_not_of("0123456789");
    if (beforeDigits == std::string::npos || address[beforeDigits] != ':') {
        return address + '\0';
    }
    address[beforeDigits] = '\0';
    return address;
}

class NginxRing final : public SystemRing {
public:
    using SystemRing::SystemRing;

    /// An empty key goes round robin.
    Route routeOf(std::string_view name, Position position, std::optional<KeyRank> rank) const override {
        return name.empty() ? Route{} : route(position, rank);
    }
};

/// nginx's "hash KEY consistent".
class Nginx final : public RealSystem {
public:
    Nginx()
        : RealSystem({.id = "nginx",
                      .name = "nginx",
                      .traits = {.usesWeights = true,
                                 .mostWholeWeight = limits::weight,
                                 .usesCopies = false,
                                 .hasTokens = true,
                                 .holdsNoData = true},
                      .node = serverNoun,
                      .part = pointNoun,
                      .listings = {&nginxUpstream}}) {}

    WideNumber hash(const Settings& /*settings*/, std::string_view key) const override {
        return crc32Of(key);
    }
    std::size_t tokenCount(const Settings& /*settings*/, const NodeSpec& node) const override {
        return weightedTokenCount(160, node.weight);
    }

    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        const Cluster& cluster = *input.cluster;
        const auto points = [&](NodeId node, std::vector<Position>& positions) {
            // Each point is hashed into the next.
            std::string link = addressBytes(cluster.node(node).name).append(4, '\0');
            while (positions.size() < cluster.tokenCount(node)) {
                positions.push_back(crc32Of(link));
                qToLittleEndian(static_cast<quint32>(positions.back()), &link[link.size() - 4]);
            }
        };
        return std::make_shared<NginxRing>(
            input, sortedPoints(tokensOfMembers(cluster, points), SharedPoint::FirstNodeWins),
            RingRules{.mostSkips = 21});
    }

    Card card(const Cluster& /*cluster*/) const override {
        return {
            nextPoint(),
            Text::tr(
                "“hash … consistent” gives a server 160 points for each unit of weight: a chain of CRC-32s of its address as written."),
            Text::tr(
                "The search skips on to the next usable point. After 21 unusable ones it gives up, and goes round robin."),
            Text::tr("Hashes, points and owners."),
            Text::tr(
                "A proxy holds no data; what moves is the servers’ work. Each name is taken to have one address.")};
    }

    QString whyOwnerless() const override {
        return Text::tr(
            "An empty key, or one that meets 21 failed points in a row, goes round robin and has no fixed owner.");
    }
};

} // namespace

const Rule& nginxRule() {
    static const Nginx rule;
    return rule;
}

} // namespace ringlab
