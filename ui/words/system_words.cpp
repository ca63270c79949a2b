#include "ui/words/system_words.h"

#include "core/base/text.h"
#include "core/rules/datacenters.h"
#include "core/rules/redis_slots.h"
#include "core/rules/system.h"
#include "ui/words/names.h"
#include "ui/words/numbers.h"
#include "ui/words/system_card.h"

#include <algorithm>
#include <optional>
#include <vector>

namespace ringlab {
namespace {

using Node = SystemNouns::Node;
using Part = SystemNouns::Part;

QString redisRemark(const Transition& transition) {
    const State& state = *transition.after;
    const Cluster& cluster = *state.cluster;
    QStringList sentences;
    std::size_t replicas = 0;
    for (const NodeId node : cluster.members()) {
        const NodeId master = state.placement->masterOf(node);
        replicas += master != noNode ? 1 : 0;
        if (master == noNode && transition.before->placement->masterOf(node) != noNode) {
            sentences << Text::tr("The replica %1 is promoted.").arg(nodeName(cluster, node));
        } else if (master != noNode && cluster.isLive(node) && contains(transition.subjects, node)) {
            sentences << Text::tr("It is a replica of %1.").arg(nodeName(cluster, master));
        }
    }
    if (!transition.step && replicas > 0) {
        sentences << Text::tr("Masters: %1; replicas: %2.")
                         .arg(grouped(cluster.memberCount() - replicas), grouped(replicas));
    }
    const bool isUnserved = contains(state.placement->table()->owners, noNode);
    if (isUnserved && transition.step && std::holds_alternative<AddStep>(**transition.step) &&
        transition.moved == 0 && sentences.isEmpty()) {
        sentences << Text::tr("The rebalance waits until every slot is served.");
    }
    return sentences.mid(0, 3).join(u' ');
}

QString ownRemark(const Transition& transition) {
    const Cluster& cluster = *transition.after->cluster;
    const bool isOutage = transition.step && isStatusStep(**transition.step, StatusChange::Fail);
    const bool disturbsOthers = transition.movedBetweenOthers > 0 && !transition.subjects.empty();
    switch (cluster.settings().strategy) {
    case Strategy::Redis:
        return redisRemark(transition);
    case Strategy::Cassandra:
    case Strategy::Ketama:
    case Strategy::Glusterfs:
        if (isOutage) {
            return Text::tr("A node that is down keeps its ranges.");
        }
        [[fallthrough]];
    case Strategy::Hashring:
        return !disturbsOthers ? QString()
               : cluster.settings().strategy == Strategy::Glusterfs
                   ? Text::tr("Every range was laid out again.")
                   : Text::tr("Everyone’s points were counted again.");
    case Strategy::Haproxy:
        return disturbsOthers ? Text::tr("The later servers were numbered again, so their points moved.")
                              : QString();
    case Strategy::Riak:
        return isOutage ? Text::tr("Fallbacks stand in for its partitions.") : QString();
    default:
        return {};
    }
}

QStringList explainHash(const Settings& settings, const Lookup& lookup) {
    const QString hash = toQString(lookup.hash.value().text());
    const QString part = partName(settings, lookup.position);
    switch (settings.strategy) {
    case Strategy::Redis:
        return {Text::tr("The CRC-16 of %1, modulo 16,384, is slot %2.")
                    .arg(quote(hashTagOf(lookup.name)), hash)};
    case Strategy::Couchbase:
        return {Text::tr("15 bits of its CRC-32 are %1.").arg(hash),
                Text::tr("Modulo %1, that is: %2.").arg(grouped(settings.partitions), part)};
    case Strategy::Elasticsearch:
        return {Text::tr("Its MurmurHash3 is %1.").arg(hash),
                settings.routingShards == settings.partitions
                    ? Text::tr("Modulo %1, that is: %2.").arg(grouped(settings.partitions), part)
                    : Text::tr("Modulo %1 routing shards, divided by %2, that is: %3.")
                          .arg(grouped(settings.routingShards),
                               grouped(settings.routingShards / settings.partitions), part)};
    case Strategy::Cassandra:
        return {Text::tr("Its token is %1.").arg(hash)};
    default:
        return {Text::tr("Its hash is %1.").arg(hash)};
    }
}

} // namespace

QString sharingText(const Cluster& cluster, const QString& keys) {
    const int count = plural(cluster.system() != nullptr ? cluster.memberCount() : cluster.liveCount());
    switch (nounsOf(cluster.settings()).node) {
    case Node::Node:
        return Text::tr("%Ln nodes share %1", nullptr, count).arg(keys);
    case Node::Server:
        return Text::tr("%Ln servers share %1", nullptr, count).arg(keys);
    case Node::Brick:
        return Text::tr("%Ln bricks share %1", nullptr, count).arg(keys);
    case Node::Database:
        break;
    }
    return Text::tr("%Ln databases share %1", nullptr, count).arg(keys);
}

QString nodesHeading(const Settings& settings) {
    return QStringList{Text::tr("Databases"), Text::tr("Nodes"), Text::tr("Servers"),
                       Text::tr("Bricks")}[static_cast<int>(nounsOf(settings).node)];
}

QString partNoun(const Settings& settings) {
    return QStringList{Text::tr("virtual node"),  Text::tr("token"),          Text::tr("point"),
                       Text::tr("partition"),     Text::tr("end of a range"), Text::tr("slot"),
                       QStringLiteral("vBucket"), Text::tr("shard")}[static_cast<int>(
        nounsOf(settings).part)];
}

QString partsText(const Settings& settings, std::size_t count) {
    const int parts = plural(count);
    switch (nounsOf(settings).part) {
    case Part::Token:
        return Text::tr("%Ln tokens", nullptr, parts);
    case Part::Point:
        return Text::tr("%Ln points", nullptr, parts);
    case Part::Partition:
        return Text::tr("%Ln partitions", nullptr, parts);
    case Part::RangeEnd:
        return Text::tr("%Ln ranges", nullptr, parts);
    case Part::Slot:
        return Text::tr("%Ln slots", nullptr, parts);
    case Part::VBucket:
        return Text::tr("%Ln vBuckets", nullptr, parts);
    case Part::Shard:
        return Text::tr("%Ln shards", nullptr, parts);
    case Part::VirtualNode:
        break;
    }
    return Text::tr("%Ln virtual nodes", nullptr, parts);
}

QString partName(const Settings& settings, std::size_t number) {
    const Part part = nounsOf(settings).part;
    return (part == Part::Slot      ? Text::tr("Slot %1")
            : part == Part::VBucket ? QStringLiteral("vBucket %1")
            : part == Part::Shard   ? Text::tr("Shard %1")
                                    : Text::tr("Partition %1"))
        .arg(number);
}

QString positionText(const Cluster& cluster, Position position) {
    if (cluster.system() == nullptr) {
        return grouped(position);
    }
    const WideNumber value = cluster.system()->valueAt(cluster.settings(), position);
    return value.bitsFrom(64) == 0 && value.bitsFrom(128) == 0 ? toQString(value.text())
                                                               : scientificText(value.approximate(), 5);
}

QString tokenValueText(const Cluster& cluster, const Token& token) {
    return cluster.system() == nullptr ? grouped(token.position)
                                       : toQString(cluster.system()->valueOf(cluster, token).text());
}

QString keyValueText(const Cluster& cluster, const Lookup& lookup) {
    return cluster.system() == nullptr ? grouped(lookup.position) : toQString(lookup.hash.value().text());
}

QString systemRemark(const Transition& transition) {
    const State& state = *transition.after;
    QStringList sentences{ownRemark(transition)};
    const Cluster& cluster = *state.cluster;
    if (std::vector<NodeId> down = cluster.members(); !transition.step && cluster.failedCount() > 0) {
        std::erase_if(down, [&](NodeId node) { return cluster.isLive(node); });
        sentences << Text::tr("Down: %1.").arg(nodesText(cluster, down));
    }
    if (const auto* added = transition.step ? std::get_if<AddStep>(&**transition.step) : nullptr;
        added != nullptr && !added->node.datacenter.empty()) {
        sentences << Text::tr("It is in the datacenter %1.").arg(shortened(added->node.datacenter));
    }
    if (const CellTable* table = state.placement->table()) {
        const auto unserved = static_cast<std::size_t>(std::ranges::count(table->owners, noNode));
        if (unserved > 0) {
            sentences << Text::tr("Not served: %1.").arg(partsText(state.cluster->settings(), unserved));
        } else if (transition.cellsMoved > 0U &&
                   (transition.flows.empty() || std::ranges::any_of(transition.flows, [](const Flow& flow) {
                        return flow.from != noNode;
                    }))) {
            sentences << Text::tr("Changed owner: %1.")
                             .arg(partsText(state.cluster->settings(), *transition.cellsMoved));
        }
    } else if (std::ranges::any_of(state.placement->arcs(),
                                   [](const Arc& arc) { return arc.owner == noNode; })) {
        sentences << whyOwnerless(state);
    }
    return sentences.join(u' ').trimmed();
}

QStringList systemWishes(const State& state) {
    const Cluster& cluster = *state.cluster;
    const Settings& settings = cluster.settings();
    const std::vector<NodeId> members = cluster.members();
    const auto anyNode = [&](const auto& holds) {
        return std::ranges::any_of(members, [&](NodeId node) { return holds(cluster.node(node)); });
    };
    QStringList sentences;
    if (anyNode([](const NodeSpec& node) { return !node.pinned.empty(); })) {
        sentences
            << Text::tr("%1 ignores positions placed by hand.").arg(QLatin1String(nounsOf(settings).name));
    }
    if (settings.strategy == Strategy::Glusterfs && settings.brickMib == 0 &&
        anyNode([](const NodeSpec& node) { return node.weight != 1; })) {
        sentences << Text::tr("Weights count only once a brick size is given.");
    }
    if (state.placement->table() != nullptr && state.placement->entryCount() < cluster.liveCount()) {
        sentences << Text::tr("With only %1, some nodes own nothing.")
                         .arg(partsText(settings, state.placement->entryCount()));
    }
    for (const auto& datacenter :
         settings.strategy == Strategy::Cassandra ? settings.datacenters : CopiesByDatacenter()) {
        if (std::ranges::count(members, datacenter.first, [&](NodeId node) {
                return datacenterOf(cluster.node(node));
            }) < datacenter.second) {
            sentences
                << Text::tr("The datacenter %1 has fewer nodes than copies.").arg(quote(datacenter.first));
        }
    }
    return sentences;
}

QStringList explainSystemLookup(const State& state, const Lookup& lookup) {
    const Cluster& cluster = *state.cluster;
    const Route& route = lookup.route;
    QStringList lines = explainHash(cluster.settings(), lookup);
    if (route.tokens.empty()) {
        return lines;
    }
    if (const std::optional<std::size_t> partition = state.placement->partitionOf(lookup.position)) {
        lines << Text::tr("That makes it: %1.").arg(partName(cluster.settings(), *partition));
    }
    const Token& token = route.tokens.front();
    QStringList way{nameOf(route.goesBack ? Direction::Counterclockwise : Direction::Clockwise)};
    if (route.failedTokensPassed > 0) {
        way.append(Text::tr("skipping %Ln failed", nullptr, plural(route.failedTokensPassed)));
    }
    return lines << (cluster.settings().strategy == Strategy::Haproxy
                         ? Text::tr("%1, the nearest is %2 at %3.")
                         : Text::tr("%1, the next is %2 at %3."))
                        .arg(way.join(u", "), tokenName(cluster, token), tokenValueText(cluster, token));
}

QString whyOwnerless(const State& state) {
    if (state.placement->table() != nullptr) {
        return Text::tr("No live node serves it, so it has no owner.");
    }
    return state.cluster->settings().strategy == Strategy::Nginx
               ? Text::tr(
                     "An empty key, or one that meets 21 failed points in a row, goes round robin and has no fixed owner.")
               : Text::tr("No node is in a datacenter that keeps copies.");
}

} // namespace ringlab
