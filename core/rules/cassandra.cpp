#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/placement/system_ring.h"
#include "core/rules/cassandra_tokens.h"
#include "core/rules/datacenters.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ringlab {
namespace {

constexpr Position middle = Position{1} << 63;

class CassandraRing final : public SystemRing {
public:
    CassandraRing(const PlacementInput& input, std::vector<Token> sorted)
        : SystemRing(input, std::move(sorted), {.keepsFailed = true}), places_(cluster().idCount()) {
        for (const auto& [name, copies] : cluster().settings().datacenters) {
            surveyDatacenter(name, copies);
        }
        if (!datacenters_.empty()) {
            copiesByOwner_.assign(cluster().idCount(), static_cast<std::uint32_t>(copies_));
            askForOwners();
        }
    }

    /// A position has only a token's top 64 bits.
    Route routeOf(std::string_view name, Position position, std::optional<KeyRank> /*rank*/) const override {
        const std::span<const Token> all = tokens()->all();
        const WideNumber own = cassandraToken(cluster().settings().partitioner, name);
        auto token = std::ranges::lower_bound(all, position, {}, &Token::position);
        while (token != all.end() && token->position == position &&
               cassandra().valueOf(cluster(), *token) < own) {
            ++token;
        }
        return all.empty() ? Route{}
                           : routeStartingAt(static_cast<std::size_t>(token - all.begin()) % all.size());
    }

    std::span<const std::uint32_t> copiesByOwner() const override { return copiesByOwner_; }

private:
    struct Datacenter {
        std::size_t copies = 0;
        /// How many of them must share a rack with another.
        std::size_t repeats = 0;
    };
    struct Place {
        std::optional<std::size_t> datacenter;
        /// The first node of its rack.
        NodeId rack = noNode;
    };

    void surveyDatacenter(const std::string& name, std::size_t copies) {
        std::map<std::string, NodeId> racks;
        std::size_t nodes = 0;
        for (const NodeId node : cluster().members()) {
            if (datacenterOf(cluster().node(node)) == name) {
                places_[node] = {datacenters_.size(),
                                 racks.try_emplace(cluster().node(node).rack, node).first->second};
                ++nodes;
            }
        }
        datacenters_.push_back({std::min(copies, nodes), copies - std::min(copies, racks.size())});
        copies_ += datacenters_.back().copies;
    }

    /// NetworkTopologyStrategy: one walk fills every datacenter, new racks first.
    void choose(std::size_t token, Choice& choice) const override {
        if (datacenters_.empty()) {
            SystemRing::choose(token, choice);
            return;
        }
        std::vector<Datacenter> left = datacenters_;
        for (std::size_t passed = 0; passed < entryCount() && choice.route.nodes.size() < copies_;
             ++passed, token = tokens()->after(token)) {
            const Token& met = tokens()->all()[token];
            const Place& place = places_[met.node];
            if (!place.datacenter || left[*place.datacenter].copies == 0 || choice.has(met.node)) {
                continue;
            }
            Datacenter& datacenter = left[*place.datacenter];
            const bool repeats = std::ranges::any_of(
                choice.route.nodes, [&](NodeId node) { return places_[node].rack == place.rack; });
            if (!repeats || datacenter.repeats > 0) {
                datacenter.repeats -= repeats ? 1 : 0;
                --datacenter.copies;
                choice.take(met);
            }
        }
    }

    std::vector<Datacenter> datacenters_;
    std::vector<Place> places_;
    std::size_t copies_ = 0;
    std::vector<std::uint32_t> copiesByOwner_;
};

/// A node without tokens of its own gets "random" ones: those of its labels.
class Cassandra final : public System {
    StrategyTraits traits(const Settings& settings) const override {
        return {.usesWeights = true,
                .usesCopies = settings.datacenters.empty(),
                .usesVnodes = true,
                .usesSeed = true,
                .offersQuorums = true};
    }
    SettingsChange usualSettings() const override { return {.vnodes = 16, .replicas = 3}; }
    Space space(const Settings& /*settings*/) const override { return Space::ofBits(64); }

    void adapt(Settings& settings) const override {
        if (settings.datacenters.size() > limits::datacenters) {
            throw Refusal(
                Text::tr("copies can be given for at most %1 datacenters").arg(grouped(limits::datacenters)));
        }
        if (!settings.datacenters.empty()) {
            settings.replicas = 0;
            for (const auto& [name, copies] : settings.datacenters) {
                settings.replicas += copies;
            }
        }
        if (settings.replicas == 0 || settings.replicas > limits::nodes) {
            throw Refusal(Text::tr("the datacenters together must have from 1 to %1 copies")
                              .arg(grouped(limits::nodes)));
        }
    }

    void check(const Cluster& cluster) const override {
        CopiesByDatacenter datacenters = cluster.settings().datacenters;
        std::erase_if(datacenters, [](const auto& datacenter) { return datacenter.second == 0; });
        bool hasCopies = datacenters.empty() || cluster.memberCount() == 0;
        std::vector<WideNumber> all;
        for (const NodeId id : cluster.members()) {
            const NodeSpec& node = cluster.node(id);
            hasCopies = hasCopies || datacenters.contains(datacenterOf(node));
            for (const WideNumber& token : node.cassandraTokens) {
                if (!isCassandraToken(cluster.settings().partitioner, token)) {
                    throw Refusal(Text::tr("%1 has the token %2, which is outside the partitioner’s range")
                                      .arg(quote(node.name), toQString(token.text())));
                }
                all.push_back(token);
            }
        }
        std::sort(all.begin(), all.end());
        if (const auto twice = std::ranges::adjacent_find(all); twice != all.end()) {
            throw Refusal(Text::tr("the token %1 is given twice").arg(toQString(twice->text())));
        }
        if (!hasCopies) {
            throw Refusal(Text::tr("no node is in the datacenter %1").arg(quote(datacenters.begin()->first)));
        }
    }

    WideNumber hash(const Settings& settings, std::string_view key) const override {
        return cassandraToken(settings.partitioner, key);
    }

    Position positionOf(const Settings& settings, const WideNumber& token) const override {
        if (settings.partitioner == Partitioner::Murmur3) {
            return token.isNegative() ? middle - token.bitsFrom(0) : middle + token.bitsFrom(0);
        }
        return token.bitsFrom(127) == 0 ? token.bitsFrom(63) : settings.space.last();
    }

    WideNumber valueAt(const Settings& settings, Position position) const override {
        return settings.partitioner == Partitioner::Murmur3
                   ? WideNumber::ofSigned(static_cast<std::int64_t>(position - middle))
                   : WideNumber(position).shiftedUp(63);
    }

    std::size_t tokenCount(const Settings& settings, const NodeSpec& node) const override {
        return node.cassandraTokens.empty() ? weightedTokenCount(settings.vnodes, node.weight)
                                            : node.cassandraTokens.size();
    }

    WideNumber valueOf(const Cluster& cluster, const Token& token) const override {
        const NodeSpec& node = cluster.node(token.node);
        return node.cassandraTokens.empty()
                   ? hash(cluster.settings(), seeded(cluster.settings(), tokenLabel(node.name, token.index)))
                   : node.cassandraTokens[token.index];
    }

    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        const Cluster& cluster = *input.cluster;
        std::vector<Token> tokens =
            tokensOfMembers(cluster, [&](NodeId node, std::vector<Position>& positions) {
                appendPositions(cluster, node, positions);
            });
        std::ranges::sort(tokens, [&](const Token& left, const Token& right) {
            return left.position != right.position ? left.position < right.position
                                                   : valueOf(cluster, left) < valueOf(cluster, right);
        });
        return std::make_shared<CassandraRing>(input, std::move(tokens));
    }
};

} // namespace

const System& cassandra() {
    static const Cassandra system;
    return system;
}

} // namespace ringlab
