#include "core/base/limits.h"
#include "core/hash/digests.h"
#include "core/placement/system_ring.h"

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
class Nginx final : public System {
    StrategyTraits traits(const Settings& /*settings*/) const override {
        return {
            .usesWeights = true, .usesCopies = false, .holdsNoData = true, .mostWholeWeight = limits::weight};
    }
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
};

} // namespace

const System& nginx() {
    static const Nginx system;
    return system;
}

} // namespace ringlab
