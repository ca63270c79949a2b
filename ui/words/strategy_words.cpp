#include "ui/words/strategy_words.h"

#include "core/placement/copy_chooser.h"
#include "ui/words/names.h"
#include "ui/words/numbers.h"
#include "ui/words/system_card.h"
#include "ui/words/system_words.h"

namespace ringlab {
namespace {

QString ringRule(const Cluster& cluster) {
    const bool onePerNode = cluster.tokenTotal() == cluster.memberCount();
    if (cluster.settings().direction == Direction::Clockwise) {
        return onePerNode ? Text::tr("A key belongs to the next database clockwise.")
                          : Text::tr("A key belongs to the next virtual node clockwise.");
    }
    return onePerNode ? Text::tr("A key belongs to the next database counterclockwise.")
                      : Text::tr("A key belongs to the next virtual node counterclockwise.");
}

QString partitionCost(const State& state) {
    const Cluster& cluster = *state.cluster;
    const std::size_t partitions = cluster.settings().partitions;
    const std::size_t live = cluster.liveCount();
    if (partitions < 5 * live) {
        std::vector<std::size_t> dealt(cluster.idCount());
        for (const NodeId owner : state.placement->table()->owners) {
            ++dealt.at(owner);
        }
        const std::vector<NodeId> nodes = cluster.liveNodes();
        const auto dealtTo = [&](NodeId node) { return dealt[node]; };
        if (const auto idle = std::ranges::count(nodes, std::size_t{0}, dealtTo); idle > 0) {
            return Text::tr("Too few partitions: %Ln databases get none.", nullptr, static_cast<int>(idle));
        }
        const auto [least, most] = std::ranges::minmax(nodes, {}, dealtTo);
        const auto [lightest, heaviest] =
            std::ranges::minmax(nodes, {}, [&](NodeId node) { return cluster.weight(node); });
        if (partitions % live != 0 && cluster.weight(lightest) == cluster.weight(heaviest)) {
            return Text::tr("Too few partitions to share evenly: some databases get %1, others %2.")
                .arg(grouped(dealt[most]), grouped(dealt[least]));
        }
    }
    return partitions > 1000 * live
               ? Text::tr("So many partitions balance no better, yet every client must track all %1.")
                     .arg(grouped(partitions))
               : QString();
}

QString explainWalk(const Cluster& cluster, const Lookup& lookup) {
    const Route& route = lookup.route;
    const Token& token = route.tokens.front();
    const bool clockwise = cluster.settings().direction == Direction::Clockwise;
    QStringList way{nameOf(cluster.settings().direction)};
    const Position firstMet = route.firstChoice.value_or(token).position;
    if (clockwise ? firstMet < lookup.position : firstMet > lookup.position) {
        way.append(Text::tr("past 0"));
    }
    if (route.failedTokensPassed > 0) {
        way.append(Text::tr("skipping %Ln failed", nullptr, plural(route.failedTokensPassed)));
    }
    if (route.firstChoice) {
        return Text::tr("%1, it meets %2, which is full, and walks on to %3.")
            .arg(way.join(u", "), tokenName(cluster, *route.firstChoice), tokenName(cluster, token));
    }
    return Text::tr("%1, the next is %2 at %3.")
        .arg(way.join(u", "), tokenName(cluster, token), grouped(token.position));
}

QString explainScores(const State& state, const Lookup& lookup) {
    std::vector<std::pair<double, NodeId>> scores;
    for (const NodeId node : state.cluster->liveNodes()) {
        scores.emplace_back(state.placement->score(lookup.position, node).value_or(0), node);
    }
    std::ranges::sort(scores, std::greater());
    QStringList best;
    for (const auto& [score, node] : std::span(scores).first(std::min<std::size_t>(scores.size(), 3))) {
        best.append(Text::tr("%1 (%2)").arg(nodeName(*state.cluster, node),
                                            scoreText(score, state.cluster->liveCount())));
    }
    return Text::tr("Each database scores it. The highest: %1.").arg(best.join(u", "));
}

} // namespace

QString nameOf(Strategy strategy) {
    switch (strategy) {
    case Strategy::Modulo:
        return Text::tr("Modulo N");
    case Strategy::Partitions:
        return Text::tr("Fixed partitions");
    case Strategy::Rendezvous:
        return Text::tr("Rendezvous");
    case Strategy::Jump:
        return Text::tr("Jump hash");
    case Strategy::Maglev:
        return Text::tr("Maglev");
    case Strategy::MultiProbe:
        return Text::tr("Multi-probe");
    case Strategy::BoundedLoad:
        return Text::tr("Bounded loads");
    case Strategy::Ring:
        return Text::tr("Consistent ring");
    default:
        return QLatin1String(nounsOf(changed(defaultSettings, {.strategy = strategy})).name);
    }
}

QString ruleSentence(const Cluster& cluster) {
    const Settings& settings = cluster.settings();
    switch (settings.strategy) {
    case Strategy::Modulo:
        return Text::tr("A key’s hash mod %1 picks its database.").arg(grouped(cluster.liveCount()));
    case Strategy::Partitions:
        return Text::tr("A key stays in its partition for good; a table gives each partition a database.");
    case Strategy::Rendezvous:
        return Text::tr("Every database scores a key, and the highest score owns it.");
    case Strategy::Jump:
        return Text::tr(
            "A key’s hash says how it jumps along the numbered buckets; it stays in the last it reaches.");
    case Strategy::Maglev:
        return Text::tr("The databases take turns to claim slots in a table, and a key’s hash picks a slot.");
    case Strategy::MultiProbe:
        return Text::tr("A key probes the ring in %Ln places, and the database nearest to a probe owns it.",
                        nullptr, plural(settings.probes));
    case Strategy::BoundedLoad:
        return Text::tr("A database is full at %1 its fair share, and keys then walk past it.")
            .arg(factorText(settings.loadFactor));
    default:
        break;
    }
    return cluster.system() != nullptr ? cardOf(settings).rule : ringRule(cluster);
}

QString strategyRemark(const Transition& transition) {
    const State& state = *transition.after;
    const std::size_t cells = transition.cellsMoved.value_or(0);
    if (state.cluster->liveCount() == 0) {
        return {};
    }
    switch (state.cluster->settings().strategy) {
    case Strategy::Partitions:
        if (cells == 0) {
            return partitionCost(state);
        }
        return Text::tr("%Ln whole partitions moved, out of %1.", nullptr, plural(cells))
            .arg(grouped(state.placement->entryCount()))
            .append(u' ')
            .append(partitionCost(state))
            .trimmed();
    case Strategy::Jump:
        return transition.movedBetweenOthers > 0 && !transition.subjects.empty()
                   ? Text::tr(
                         "Jump hash can only add or drop its last bucket, so the later ones were renumbered.")
                   : QString();
    case Strategy::Maglev:
        return transition.movedBetweenOthers > 0 && !transition.subjects.empty()
                   ? Text::tr("Maglev fills its whole table afresh.")
                   : QString();
    case Strategy::BoundedLoad:
        return state.placement->overflowed().empty()
                   ? Text::tr("No key had to overflow.")
                   : Text::tr("%Ln keys overflow past a full database.", nullptr,
                              plural(state.placement->overflowed().size()));
    default:
        return state.cluster->system() != nullptr ? systemRemark(transition) : QString();
    }
}

QStringList unmetWishes(const State& state) {
    const Cluster& cluster = *state.cluster;
    const std::vector<NodeId> live = cluster.liveNodes();
    const QString name = nameOf(cluster.settings().strategy);
    QStringList sentences;
    const auto differs = [&](NodeId node) {
        return cluster.node(node).weight != cluster.node(live.front()).weight;
    };
    if (!cluster.traits().usesWeights && std::ranges::any_of(live, differs)) {
        sentences << Text::tr("%1 cannot use weights.").arg(name);
    }
    if (const Settings& settings = cluster.settings();
        cluster.traits().hasTraffic && !settings.hotKey.empty() && !state.keys->set().find(settings.hotKey)) {
        sentences << Text::tr("The hot key is not one of the keys.");
    }
    if (cluster.traits().hasQuorums &&
        std::max(cluster.settings().readQuorum, cluster.settings().writeQuorum) >
            cluster.settings().replicas) {
        sentences << Text::tr("A quorum cannot be more than the copies, so it is all of them.");
    }
    if (cluster.system() != nullptr) {
        sentences += systemWishes(state);
        if (!live.empty() && cluster.settings().replicas > cluster.memberCount()) {
            sentences << Text::tr("There are fewer nodes than copies.");
        }
        return sentences;
    }
    if (!live.empty() && cluster.settings().replicas > live.size()) {
        sentences << Text::tr("There are too few live databases for %Ln copies, so each holds one.", nullptr,
                              plural(cluster.settings().replicas));
    }
    if (const CopyChooser chooser(cluster); chooser.rackCount() < chooser.copies()) {
        sentences << Text::tr("With only %Ln live racks, some copies share one.", nullptr,
                              plural(chooser.rackCount()));
    }
    if (cluster.traits().usesTableSize && cluster.settings().replicas > 1) {
        sentences << Text::tr("Maglev has no rule for copies, so a new owner may not have one.");
    }
    if (cluster.traits().usesTableSize && cluster.settings().tableSize < live.size()) {
        sentences << Text::tr("The table has fewer slots than there are databases.");
    }
    return sentences;
}

QString diagramTitle(const State& state) {
    switch (state.cluster->settings().strategy) {
    case Strategy::Modulo:
        return Text::tr("Remainder of the position ÷ %1").arg(grouped(state.cluster->liveCount()));
    case Strategy::Jump:
        return Text::tr("Bucket number");
    case Strategy::Rendezvous:
        return Text::tr("Each database’s score for a key; the highest wins");
    default:
        return entriesText(state);
    }
}

QString entriesText(const State& state) {
    const Placement& placement = *state.placement;
    return placement.table() != nullptr || placement.tokens() != nullptr
               ? partsText(state.cluster->settings(), placement.entryCount())
               : databasesText(placement.entryCount());
}

QStringList explainRoute(const State& state, const Lookup& lookup) {
    const Cluster& cluster = *state.cluster;
    const Route& route = lookup.route;
    const QString entries = grouped(state.placement->entryCount());
    switch (cluster.settings().strategy) {
    case Strategy::Modulo:
        return {Text::tr("Divided by %1, the remainder is %2.").arg(entries, grouped(route.buckets.back()))};
    case Strategy::Jump: {
        QStringList stops;
        std::ranges::transform(route.buckets, std::back_inserter(stops), grouped);
        return {Text::tr("That seeds its jumps: %1. The next would pass the last bucket.")
                    .arg(stops.join(u" → "))};
    }
    case Strategy::Partitions:
        return {Text::tr("Of %1 equal ranges, that is in partition %2.")
                    .arg(entries, grouped(route.cell.value_or(0))),
                Text::tr("The table says which database has that partition.")};
    case Strategy::Maglev:
        return {Text::tr("Divided by %1, the remainder is slot %2.")
                    .arg(entries, grouped(route.cell.value_or(0))),
                Text::tr("The table says which database has that slot.")};
    case Strategy::Rendezvous:
        return {explainScores(state, lookup)};
    case Strategy::MultiProbe:
        return {Text::tr("That gives it %Ln probes.", nullptr, plural(route.probes.size())),
                Text::tr("The one at %1 has the shortest way to a database: %2 positions.")
                    .arg(grouped(route.probes.front().position), grouped(route.probes.front().distance))};
    default:
        break;
    }
    return {explainWalk(cluster, lookup)};
}

} // namespace ringlab
