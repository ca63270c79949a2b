#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/model/typed_values.h"
#include "core/placement/system_ring.h"
#include "core/rules/cassandra/cassandra_ring.h"
#include "core/rules/cassandra/key_type.h"
#include "core/rules/cassandra/tokens.h"
#include "core/rules/real_system.h"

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

const Option byDatacenter{
    .name = "datacenters",
    .label = QT_TRANSLATE_NOOP("Text", "Copies by DC"),
    .usual = CopiesByDatacenter(),
    .whenEmpty = "SimpleStrategy",
    .tip = QT_TRANSLATE_NOOP(
        "Text",
        "For NetworkTopologyStrategy, such as dc1:3, dc2:2. Databases with no datacenter are in datacenter1.")};

const CopiesByDatacenter& datacentersOf(const Settings& settings) {
    return byDatacenter.as<CopiesByDatacenter>(settings.options);
}

const std::string& keyTypeOf(const Settings& settings) {
    return keyTypeOption.as<std::string>(settings.options);
}

constexpr Position middle = Position{1} << 63;

/// A node without tokens of its own gets "random" ones: those of its labels.
class Cassandra final : public RealSystem {
public:
    Cassandra()
        : RealSystem({.id = "cassandra",
                      .name = "Cassandra",
                      .traits = {.usesWeights = true,
                                 .usesVnodes = true,
                                 .usesSeed = true,
                                 .hasTokens = true,
                                 .takesOwnTokens = true,
                                 .quorums = Quorums::Hinted},
                      .usual = {.vnodes = 16, .replicas = 3},
                      .options = {&partitionerOption, &byDatacenter, &keyTypeOption},
                      .node = nodeNoun,
                      .part = tokenNoun,
                      .listings = {&nodetoolListing}}) {}

    Traits traits(const Settings& settings) const override {
        Traits traits = profile().traits;
        traits.usesCopies = datacentersOf(settings).empty();
        return traits;
    }
    Space space(const Settings& /*settings*/) const override { return Space::ofBits(64); }

    void complete(Settings& settings) const override {
        if (datacentersOf(settings).size() > limits::datacenters) {
            throw Refusal(
                Text::tr("copies can be given for at most %1 datacenters").arg(grouped(limits::datacenters)));
        }
        if (!datacentersOf(settings).empty()) {
            settings.replicas = 0;
            for (const auto& [name, copies] : datacentersOf(settings)) {
                settings.replicas += copies;
            }
        }
        if (settings.replicas == 0 || settings.replicas > limits::nodes) {
            throw Refusal(Text::tr("the datacenters together must have from 1 to %1 copies")
                              .arg(grouped(limits::nodes)));
        }
    }

    void check(const Cluster& cluster) const override {
        CopiesByDatacenter datacenters = datacentersOf(cluster.settings());
        std::erase_if(datacenters, [](const auto& datacenter) { return datacenter.second == 0; });
        bool hasCopies = datacenters.empty() || cluster.memberCount() == 0;
        std::vector<WideNumber> all;
        for (const NodeId id : cluster.members()) {
            const NodeSpec& node = cluster.node(id);
            hasCopies = hasCopies || datacenters.contains(datacenterOf(node));
            for (const WideNumber& token : node.ownTokens) {
                if (!isCassandraToken(partitionerOf(cluster.settings()), token)) {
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
        // Generated keys are only samples, so those are hashed as text under any type.
        const std::optional<std::string> bytes =
            keyTypeOf(settings).empty() ? std::nullopt : serializedKey(keyTypeOf(settings), key);
        return cassandraToken(partitionerOf(settings), bytes ? *bytes : key);
    }
    void checkKeys(const Settings& settings, const KeySet& keys) const override {
        checkKeyType(keyTypeOf(settings), keys);
    }
    QString doubtAbout(const Settings& settings, const KeySet& keys) const override {
        return keyTypeOf(settings).empty() && !keys.listed().empty() &&
                       std::ranges::all_of(keys.listed(), looksTyped, &ListedKey::name)
                   ? Text::tr(
                         "these keys are all numbers or UUIDs, and Cassandra hashes each type differently; give the key type, such as int, bigint, uuid or text")
                   : QString();
    }

    Position positionOf(const Settings& settings, const WideNumber& token) const override {
        if (partitionerOf(settings) == Partitioner::Murmur3) {
            return token.isNegative() ? middle - token.bitsFrom(0) : middle + token.bitsFrom(0);
        }
        return token.bitsFrom(127) == 0 ? token.bitsFrom(63) : settings.space.last();
    }

    WideNumber valueAt(const Settings& settings, Position position) const override {
        return partitionerOf(settings) == Partitioner::Murmur3
                   ? WideNumber::ofSigned(static_cast<std::int64_t>(position - middle))
                   : WideNumber(position).shiftedUp(63);
    }

    std::size_t tokenCount(const Settings& settings, const NodeSpec& node) const override {
        return node.ownTokens.empty() ? weightedTokenCount(settings.vnodes, node.weight)
                                      : node.ownTokens.size();
    }

    WideNumber valueOf(const Cluster& cluster, const Token& token) const override {
        const NodeSpec& node = cluster.node(token.node);
        return node.ownTokens.empty()
                   ? cassandraToken(partitionerOf(cluster.settings()),
                                    seeded(cluster.settings(), tokenLabel(node.name, token.index)))
                   : node.ownTokens[token.index];
    }

    std::shared_ptr<const Placement> place(const PlacementInput& input) const override {
        const Cluster& cluster = *input.cluster;
        std::vector<Token> tokens =
            tokensOfMembers(cluster, [&](NodeId node, std::vector<Position>& positions) {
                appendPositions(cluster, node, positions);
            });
        sortTokens(tokens, [&](const Token& left, const Token& right) {
            return valueOf(cluster, left) < valueOf(cluster, right);
        });
        return makeCassandraRing(input, std::move(tokens), datacentersOf(cluster.settings()));
    }

    Card card(const Cluster& /*cluster*/) const override {
        return {
            Text::tr("A key belongs to the next token clockwise."),
            Text::tr(
                "The partitioner turns a key into a token. Its copies go to the next distinct nodes or, by datacenter, to new racks first."),
            Text::tr(
                "A node that is down keeps its ranges. Its other copies serve them if they make a quorum, and its writes wait as hints. No new copy is made."),
            Text::tr(
                "Tokens and copies, for nodes whose tokens are given or imported, and keys of the type that you set."),
            Text::tr("The tokens of other nodes are random. Cassandra 4 and later pick them for balance.")};
    }

    QString ownRemark(const StepFacts& step) const override {
        return step.isOutage() ? keepsRanges() : QString();
    }

    QStringList explainHash(const Settings& settings, const KeyRoute& key,
                            const QString& hash) const override {
        const std::string& type = keyTypeOf(settings);
        QStringList lines;
        if (type.empty() && looksTyped(key.name)) {
            lines << Text::tr("It is hashed as text. If its column has another type, set the key type.");
        } else if (!serializedKey(type, key.name)) {
            lines << Text::tr(
                         "It is not of the type %1, so Cassandra would refuse it. Here it is hashed as text.")
                         .arg(toQString(type));
        }
        return lines << Text::tr("Its token is %1.").arg(hash);
    }

    QString whyOwnerless() const override {
        return Text::tr("No node is in a datacenter that keeps copies.");
    }

    QStringList unmetWishes(const Cluster& cluster, const Placement& placement) const override {
        QStringList sentences;
        for (const auto& [name, copies] : datacentersOf(cluster.settings())) {
            if (std::cmp_less(
                    std::ranges::count(cluster.members(), name,
                                       [&](NodeId node) { return datacenterOf(cluster.node(node)); }),
                    copies)) {
                sentences << Text::tr("The datacenter %1 has fewer nodes than copies.").arg(quote(name));
            }
        }
        return sentences + RealSystem::unmetWishes(cluster, placement);
    }
};

} // namespace

const Rule& cassandraRule() {
    static const Cassandra rule;
    return rule;
}

} // namespace ringlab
