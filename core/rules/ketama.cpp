#include "core/base/limits.h"
#include "core/hash/digests.h"
#include "core/placement/system_ring.h"
#include "core/rules/configs/configs.h"
#include "core/rules/real_system.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace ringlab {
namespace {

const Option client{.name = "client",
                    .label = QT_TRANSLATE_NOOP("Text", "Client"),
                    .usual = std::string("libmemcached"),
                    .choices = {{std::string("libmemcached"), "libmemcached"},
                                {std::string("spymemcached"), "spymemcached"},
                                {std::string("twemproxy"), "twemproxy"}}};

bool isTwemproxy(const OptionValues& options) {
    return client.as<std::string>(options) == "twemproxy";
}

const Option keyHash{.name = "key_hash",
                     .label = QT_TRANSLATE_NOOP("Text", "Hash"),
                     .usual = std::string("fnv1a_64"),
                     .choices = {{std::string("fnv1a_64"), "fnv1a_64"}, {std::string("md5"), "md5"}},
                     .applies = isTwemproxy};
const Option hashTag{.name = "hash_tag", .label = "hash_tag", .usual = std::string(), .applies = isTwemproxy};

bool isSpymemcached(const Settings& settings) {
    return client.as<std::string>(settings.options) == "spymemcached";
}

/// Only spymemcached keeps the default port.
std::string serverLabel(const Cluster& cluster, NodeId node, std::size_t digest) {
    constexpr std::string_view usualPort = ":11211";
    std::string_view server = cluster.node(node).name;
    server.remove_suffix(server.ends_with(usualPort) && !isSpymemcached(cluster.settings()) ? usualPort.size()
                                                                                            : 0);
    return std::string(server) + '-' + std::to_string(digest);
}

/// twemproxy keeps 32 bits of the constants, and takes bytes as signed, as they are on x86.
std::uint32_t truncatedFnv1a(std::string_view key) {
    std::uint32_t hash = 0x84222325;
    for (const char byte : key) {
        hash = (hash ^ static_cast<std::uint32_t>(static_cast<std::int8_t>(byte))) * 0x1B3;
    }
    return hash;
}

std::string_view taggedPart(std::string_view key, std::string_view tag) {
    const std::size_t open = tag.empty() ? std::string_view::npos : key.find(tag.front());
    const std::size_t close = open == std::string_view::npos ? open : key.find(tag.back(), open + 1);
    return close == std::string_view::npos || close == open + 1 ? key
                                                                : key.substr(open + 1, close - open - 1);
}

/// Weighted ketama, as three clients have it.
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
                      .options = {&client, &keyHash, &hashTag},
                      .node = serverNoun,
                      .part = pointNoun,
                      .listings = {&twemproxyPool, &memcachedServers}}) {}

    WideNumber hash(const Settings& settings, std::string_view key) const override {
        if (!isTwemproxy(settings.options)) {
            return wordOf(md5Of(key), 0);
        }
        key = taggedPart(key, hashTag.as<std::string>(settings.options));
        return keyHash.as<std::string>(settings.options) == "md5" ? wordOf(md5Of(key), 0)
                                                                  : truncatedFnv1a(key);
    }
    void complete(Settings& settings) const override {
        if (const std::size_t length = hashTag.as<std::string>(settings.options).size();
            length != 0 && length != 2) {
            throw Refusal(Text::tr("a hash tag is two characters, such as {}"));
        }
    }
    std::size_t tokenCount(const Settings& /*settings*/, const NodeSpec& /*node*/) const override {
        return 160;
    }
    std::string labelOf(const Cluster& cluster, const Token& token) const override {
        return serverLabel(cluster, token.node, token.index / 4);
    }

    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        const Cluster& cluster = *input.cluster;
        const auto totalWeight = static_cast<float>(cluster.totalWeight());
        const bool isSpy = isSpymemcached(cluster.settings());
        const bool isUnweighted =
            isSpy && cluster.totalWeight() == static_cast<double>(cluster.memberCount());
        const auto points = [&](NodeId node, std::vector<Position>& positions) {
            // Single precision, as in the library: its rounding costs some clusters a digest.
            const float share = static_cast<float>(cluster.weight(node)) / totalWeight;
            const auto digests =
                isUnweighted
                    ? 40
                    : static_cast<std::size_t>(share * 160 / 4 * static_cast<float>(cluster.memberCount()));
            for (std::size_t number = 0; number < digests; ++number) {
                const std::string_view digest = md5Of(serverLabel(cluster, node, number));
                for (std::size_t word = 0; word < 4; ++word) {
                    positions.push_back(wordOf(digest, word));
                }
            }
        };
        return std::make_shared<SystemRing>(
            input,
            sortedPoints(tokensOfMembers(cluster, points),
                         isSpy ? SharedPoint::LastNodeWins : SharedPoint::FirstNodeWins),
            RingRules{.keepsFailed = true});
    }

    Card card(const Cluster& /*cluster*/) const override {
        return {
            nextPoint(),
            Text::tr(
                "The client makes about 160 points for each server from MD5s of “host:port”. Their number depends on all the weights, so a join can move keys between the old servers."),
            Text::tr("A failed server keeps its keys, which miss. Remove it to see automatic ejection."),
            Text::tr("Hashes, points and owners, as in the client that you pick."),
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
