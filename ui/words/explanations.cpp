#include "ui/words/explanations.h"

#include "core/model/editing.h"
#include "core/model/new_nodes.h"
#include "core/traffic/step_traffic.h"
#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/words/rule_words.h"

#include <cmath>

namespace ringlab {
namespace {

constexpr std::size_t mostCopiesNamed = 12;

QString explainMissingCopies(const Cluster& cluster, const Lookup& lookup) {
    std::vector<NodeId> missing = lookup.health ? lookup.route.nodes : std::vector<NodeId>();
    std::erase_if(missing, [&](NodeId node) {
        return cluster.isLive(node) && std::ranges::contains(lookup.holders, node);
    });
    return missing.empty() ? QString()
                           : Text::tr("The copies on %1 cannot be read now.", nullptr, plural(missing.size()))
                                 .arg(nodesText(cluster, missing, mostCopiesNamed));
}

QString explainHealth(const Cluster& cluster, const Lookup& lookup) {
    switch (lookup.health.value_or(KeyHealth::Served)) {
    case KeyHealth::Served:
        return explainMissingCopies(cluster, lookup);
    case KeyHealth::Moving:
        return Text::tr("It is still on its way. Until it arrives, requests go to %1.")
            .arg(nodesText(cluster, lookup.holders));
    case KeyHealth::Misrouted:
        return Text::tr("Requests for the key go to the wrong place. Its data is on %1.")
            .arg(nodesText(cluster, lookup.holders));
    case KeyHealth::Unavailable:
        return lookup.holders.empty() ||
                       std::ranges::any_of(lookup.holders, [&](NodeId node) { return cluster.isUp(node); })
                   ? QString()
                   : Text::tr("The key cannot be read, because every [database] that has it has failed: %1.")
                         .arg(nodesText(cluster, lookup.holders));
    case KeyHealth::Lost:
        return Text::tr("The key is lost. No [database] has its data any more.");
    }
    return {};
}

QString explainCopies(const Cluster& cluster, const Route& route) {
    return route.nodes.size() < 2
               ? QString()
               : Text::tr("Further copies go to %1.", nullptr, plural(route.nodes.size() - 1))
                     .arg(nodesText(cluster, NodeList(route.nodes).subspan(1), mostCopiesNamed));
}

QStringList withoutGaps(QStringList lines) {
    lines.removeAll(QString());
    return lines;
}

} // namespace

QStringList explainDatabase(const PlayedStep& transition, NodeId node) {
    const State& state = *transition.after;
    const Cluster& cluster = *state.cluster;
    const NodeLoad load = state.figures.load(node);
    QStringList lines{toQString(cluster.node(node).name)};
    if (state.isLeaving(node)) {
        return lines << Text::tr("It was removed, but it stays up until it has handed its data over.")
                     << Text::tr("It still holds the data of %1.").arg(keysText(load.copies));
    }
    if (!cluster.isMember(node)) {
        if (!transition.before->cluster->isMember(node)) {
            return lines << Text::tr("It handed the last of its data over in this step.");
        }
        return lines << Text::tr("It was removed in this step. It owned %1.")
                            .arg(keysText(transition.before->figures.load(node).keys));
    }
    if (cluster.isFailed(node)) {
        return lines << (load.keys > 0
                             ? Text::tr("It has failed, but it still owns %1.").arg(keysText(load.keys))
                         : load.share > 0 ? Text::tr("It has failed, but it keeps its ranges.")
                                          : Text::tr("It has failed, so requests pass it by."))
                     << Text::tr("It still holds the data of %1.").arg(keysText(load.copies));
    }
    if (const NodeId master = state.placement->masterOf(node); master != noNode) {
        return lines << Text::tr("It is a replica of %1.").arg(nodeName(cluster, master))
                     << Text::tr("It holds the data of %1.").arg(keysText(load.copies));
    }
    lines << Text::tr("It owns %1. Its fair share would be %2.")
                 .arg(keysText(load.keys), grouped(std::llround(load.fairKeys)));
    if (const std::uint32_t before = transition.before->figures.load(node).keys; before != load.keys) {
        lines << Text::tr("Before this step it owned %1.").arg(grouped(before));
    }
    if (load.keysWithoutData > 0) {
        lines << Text::tr("It has no data for %1 of them.").arg(grouped(load.keysWithoutData));
    }
    if (load.copies != load.keys) {
        lines << Text::tr("It holds the data of %1.")
                     .arg(QStringLiteral("%1 (%2)").arg(keysText(load.copies),
                                                        percentText(1.0 * load.copies / state.keys->size())));
    }
    if (const StepTraffic* traffic = transition.traffic()) {
        lines << Text::tr("Requests in this step: %1.").arg(grouped(traffic->loads[node]));
    }
    if (load.capacity > 0) {
        lines << Text::tr("It is full at %1.").arg(keysText(load.capacity));
    }
    if (const CellTable* table = state.placement->table()) {
        lines << Text::tr("It has %1 of the %2.")
                     .arg(grouped(static_cast<std::size_t>(std::ranges::count(table->owners, node))),
                          entriesText(state));
    } else if (load.share && cluster.rule().isRealSystem()) {
        lines << Text::tr("It has %1, and %2 of the ring.")
                     .arg(partsText(cluster.settings(), state.placement->tokens()->countOf(node)),
                          percentText(*load.share));
    } else if (load.share) {
        lines << Text::tr("Its %Ln virtual nodes cover %1 of the ring.", nullptr,
                          plural(cluster.tokenCount(node)))
                     .arg(percentText(*load.share));
    }
    if (!cluster.node(node).datacenter.empty()) {
        lines << Text::tr("It is in the datacenter %1.").arg(shortened(cluster.node(node).datacenter));
    }
    if (!cluster.node(node).rack.empty()) {
        lines << Text::tr("It is in rack %1.").arg(shortened(cluster.node(node).rack));
    }
    if (cluster.node(node).weight != 1) {
        lines << Text::tr("Its weight is %1.").arg(weightText(cluster.node(node).weight));
    }
    return lines;
}

QStringList explainArc(const State& state, std::size_t arc) {
    const Cluster& cluster = *state.cluster;
    const Space space = cluster.settings().space;
    const std::span<const Arc> arcs = state.placement->arcs();
    const Token& token = state.placement->tokens()->all()[arcs[arc].token];
    // The arc across the top is stored in two pieces.
    const bool wraps = arcs.front().token == arcs.back().token && arcs[arc].token == arcs.front().token;
    const Position start = wraps ? arcs.back().start : arcs[arc].start;
    const Position end = arcs[(wraps ? 1 : arc + 1) % arcs.size()].start;
    const bool clockwise = cluster.settings().direction == Direction::Clockwise;
    const auto countTo = [&](Position position) -> std::int64_t {
        return clockwise ? state.keys->countUpTo(position) : state.keys->countBelow(position);
    };
    const auto after = [&](Position position) { return position == space.last() ? 0 : position + 1; };
    const auto before = [&](Position position) { return position == 0 ? space.last() : position - 1; };
    const std::int64_t keys = countTo(end) - countTo(start) + (end <= start ? state.keys->size() : 0);
    const double share = space.turnOf(end) - space.turnOf(start) + (end <= start ? 1 : 0);
    return withoutGaps(
        {Text::tr("The arc of %1").arg(tokenName(cluster, token)),
         Text::tr("Positions %1 to %2, %3 of the ring.")
             .arg(positionText(cluster, clockwise ? after(start) : start),
                  positionText(cluster, clockwise ? end : before(end)), percentText(share)),
         (state.placement->capacities().empty()
              ? Text::tr("Its %Ln keys belong to %1.", nullptr, static_cast<int>(keys))
              : Text::tr("For its %Ln keys, %1 is the first choice.", nullptr, static_cast<int>(keys)))
             .arg(nodeName(cluster, arcs[arc].owner))});
}

QStringList explainCell(const State& state, std::size_t cell, std::optional<NodeId> previousOwner) {
    const CellTable& table = *state.placement->table();
    QStringList lines{partName(state.cluster->settings(), cell),
                      Text::tr("It belongs to %1.").arg(nodeName(*state.cluster, table.owners[cell]))};
    if (previousOwner) {
        lines
            << Text::tr("Before this step it belonged to %1.").arg(nodeName(*state.cluster, *previousOwner));
    }
    if (table.holdsPartitions()) {
        const auto keysBefore = [&](std::size_t partition) {
            return partition < table.owners.size()
                       ? state.keys->countBelow(table.space.evenlySpaced(partition, table.owners.size()))
                       : state.keys->size();
        };
        lines << Text::tr("It holds %1.").arg(keysText(keysBefore(cell + 1) - keysBefore(cell)));
    }
    return lines;
}

QStringList explainHolders(const Cluster& cluster, NodeList holders, NodeList failed) {
    return withoutGaps(
        {holders.empty()
             ? QString()
             : Text::tr("The data here is stored on %1.").arg(nodesText(cluster, holders, mostCopiesNamed)),
         failed.empty() ? QString()
                        : Text::tr("The copies on %1 cannot be read now.", nullptr, plural(failed.size()))
                              .arg(nodesText(cluster, failed, mostCopiesNamed))});
}

QStringList explainKey(const PlayedStep& transition, KeyRank rank) {
    const State& state = *transition.after;
    const Cluster& cluster = *state.cluster;
    const Lookup lookup = lookUp(state, state.keys->set().name(state.keys->id(rank)));
    const MovedKeys* move = transition.moveOf(rank);
    return withoutGaps(
        {shortened(lookup.name),
         Text::tr("A key at position %1. It belongs to %2.")
             .arg(keyValueText(cluster, lookup), nodeName(cluster, firstOf(lookup.route.nodes))),
         move != nullptr ? Text::tr("Before this step it belonged to %1.").arg(nodeName(cluster, move->from))
                         : QString(),
         explainCopies(cluster, lookup.route), explainHealth(cluster, lookup)});
}

QStringList explainKeyColumn(const PlayedStep& transition, KeyRank begin, KeyRank end) {
    const std::span<const Position> positions = transition.after->keys->positions();
    QStringList lines{keysText(end - begin),
                      Text::tr("At positions %1 to %2.")
                          .arg(positionText(*transition.after->cluster, positions[begin]),
                               positionText(*transition.after->cluster, positions[end - 1]))};
    if (const KeyRank moved = countAmong(transition.movedKeys, begin, end); moved > 0) {
        lines << Text::tr("%Ln of them have a new owner.", nullptr, plural(moved));
    }
    return lines << Text::tr("Scroll to zoom in on single keys.");
}

QStringList explainFlow(const PlayedStep& transition, const Flow& flow) {
    const Cluster& cluster = *transition.after->cluster;
    const int count = plural(flow.keys);
    return {(cluster.traits().holdsNoData ? Text::tr("%Ln keys now go to %2 instead of %1", nullptr, count)
             : transition.after->copies() > 1 ? Text::tr("%1 sent %Ln copies to %2", nullptr, count)
                                              : Text::tr("%1 sent %Ln keys to %2", nullptr, count))
                .arg(nodeName(cluster, flow.from), nodeName(cluster, flow.to))};
}

QStringList explainLookup(const State& state, const Lookup& lookup) {
    const Cluster& cluster = *state.cluster;
    if (!lookup.refusal.isEmpty()) {
        return {Text::tr("Not accepted: %1.").arg(lookup.refusal)};
    }
    QStringList lines = cluster.rule().explain(cluster, *state.placement, lookup);
    if (lookup.route.nodes.empty()) {
        lines << (cluster.liveCount() > 0 ? cluster.rule().whyOwnerless()
                                          : Text::tr("No [database] is live, so it has no owner."));
    } else {
        const NodeId owner = lookup.route.nodes.front();
        lines << (cluster.isFailed(owner) ? Text::tr("So it belongs to %1, which is down.")
                                          : Text::tr("So it belongs to %1."))
                     .arg(nodeName(cluster, owner))
              << explainCopies(cluster, lookup.route);
    }
    if (const KeySet& keys = state.keys->set(); lookup.health && (keys.hasSizes() || keys.hasRates())) {
        const KeyRank rank = state.keys->rankOf(keys.find(lookup.name).value());
        lines << (keys.hasSizes()
                      ? Text::tr("Its size is %1.").arg(bytesText(state.keys->bytesIn(rank, rank + 1)))
                      : QString())
              << (keys.hasRates() ? Text::tr("It draws %1 of the requests.")
                                        .arg(percentText(state.keys->requestsIn(rank, rank + 1)))
                                  : QString());
    }
    if (state.placement->isDown()) {
        lines << Text::tr("The whole cluster is down, so no key is served.");
    }
    return withoutGaps(
        lines << (lookup.health
                      ? explainHealth(cluster, lookup)
                      : Text::tr("That is where it would go; it is not one of this scenario’s keys.")));
}

QStringList explainRange(const State& state, std::size_t range) {
    const std::span<const KeyRange> ranges = state.placement->ranges();
    const KeyRank end = range + 1 < ranges.size() ? ranges[range + 1].begin : state.keys->size();
    return withoutGaps({Text::tr("The range %1").arg(rangeText(ranges, range)),
                        Text::tr("Its %Ln keys belong to %1.", nullptr, plural(end - ranges[range].begin))
                            .arg(nodeName(*state.cluster, firstOf(ranges[range].nodes))),
                        explainCopies(*state.cluster, {ranges[range].nodes}),
                        Text::tr("Double-click to split it here.")});
}

QStringList explainHops(const Cluster& cluster, NodeId from, std::span<const Hop> hops) {
    QStringList lines;
    for (const Hop& hop : hops) {
        lines << (&hop == &hops.back()
                      ? Text::tr("The key lies between %1 and its successor, so %2 is the owner.")
                      : Text::tr("%1 passes the lookup to %2, its closest finger before the key."))
                     .arg(nodeName(cluster, hop.from), nodeName(cluster, hop.to));
    }
    return hops.empty() ? QStringList{Text::tr("The lookup starts at %1, which answers at once.")
                                          .arg(nodeName(cluster, from))}
                        : lines;
}

} // namespace ringlab
