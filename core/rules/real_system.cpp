#include "core/rules/real_system.h"

#include "core/rules/rules.h"

#include <algorithm>

namespace ringlab {

void RealSystem::adapt(Settings& settings, const KeySet& keys) const {
    if (const ListedKey* key = keys.highestPinned()) {
        throw Refusal(Text::tr("a real system hashes every key itself, but %1 is pinned to a position")
                          .arg(quote(key->name)));
    }
    settings.space = space(settings);
    settings.direction = Direction::Clockwise;
    settings.replicas = traits(settings).usesCopies ? settings.replicas : 1;
    settings.rackAware = false;
    complete(settings);
    checkKeys(settings, keys);
}

const Rule* RealSystem::rival(const Settings& settings) const {
    // A few shard numbers are no hashes for modulo to work on.
    return settings.space.size() <= 10'000 ? nullptr : &ruleById("modulo");
}

void RealSystem::appendPositions(const Cluster& cluster, NodeId node,
                                 std::vector<Position>& positions) const {
    for (std::uint32_t index = 0; index < cluster.tokenCount(node); ++index) {
        positions.push_back(positionOf(cluster.settings(), valueOf(cluster, {0, node, index})));
    }
}

Card RealSystem::libraryCard(const QString& placing) {
    return {
        nextPoint(), placing,
        Text::tr(
            "The library knows no failure. Its caller takes the node off the ring, and that is what Fail does here."),
        Text::tr("Hashes, points and owners.")};
}

QString RealSystem::remark(const StepFacts& step) const {
    const Cluster& cluster = step.cluster;
    QStringList sentences{ownRemark(step)};
    if (std::vector<NodeId> down = cluster.members(); step.step == nullptr && cluster.failedCount() > 0) {
        std::erase_if(down, [&](NodeId node) { return cluster.isLive(node); });
        sentences << Text::tr("Down: %1.").arg(nodesText(cluster, down));
    }
    if (const auto* added = std::get_if<AddStep>(step.step);
        added != nullptr && added->nodes.size() == 1 && !added->nodes.front().datacenter.empty()) {
        sentences << Text::tr("It is in the datacenter %1.").arg(shortened(added->nodes.front().datacenter));
    }
    if (const CellTable* table = step.after.table()) {
        const auto unserved = static_cast<std::size_t>(std::ranges::count(table->owners, noNode));
        if (unserved > 0) {
            sentences << Text::tr("No owner: %1.").arg(partsText(cluster.settings(), unserved));
        } else if (step.cellsMoved > 0 && !step.onlyRestores) {
            sentences << Text::tr("Changed owner: %1.").arg(partsText(cluster.settings(), step.cellsMoved));
        }
    } else if (std::ranges::any_of(step.after.arcs(), [](const Arc& arc) { return arc.owner == noNode; })) {
        sentences << whyOwnerless();
    }
    return sentences.join(u' ').trimmed();
}

QStringList RealSystem::unmetWishes(const Cluster& cluster, const Placement& placement) const {
    QStringList sentences;
    if (std::ranges::any_of(cluster.members(),
                            [&](NodeId node) { return !cluster.node(node).pinned.empty(); })) {
        sentences << Text::tr("%1 ignores positions placed by hand.").arg(name());
    }
    if (placement.table() != nullptr && placement.entryCount() < cluster.liveCount()) {
        sentences << Text::tr("With only %1, some nodes own nothing.")
                         .arg(partsText(cluster.settings(), placement.entryCount()));
    }
    if (cluster.liveCount() > 0 && cluster.settings().replicas > cluster.memberCount()) {
        sentences << Text::tr("There are fewer nodes than copies.");
    }
    return sentences;
}

QStringList RealSystem::explain(const Cluster& cluster, const Placement& placement,
                                const KeyRoute& key) const {
    const Route& route = key.route;
    QStringList lines = explainHash(cluster.settings(), key, toQString(key.hash.value().text()));
    if (!route.buckets.empty()) {
        lines << Text::tr("Divided by %1, the remainder is %2.")
                     .arg(grouped(placement.entryCount()), grouped(route.buckets.back()));
    }
    if (route.tokens.empty()) {
        return lines;
    }
    if (const std::optional<std::size_t> partition = placement.partitionOf(key.position)) {
        lines << Text::tr("That makes it: %1.").arg(partName(cluster.settings(), *partition));
    }
    const Token& token = route.tokens.front();
    QStringList way{nameOf(route.goesBack ? Direction::Counterclockwise : Direction::Clockwise)};
    if (route.failedTokensPassed > 0) {
        way.append(Text::tr("skipping %Ln failed", nullptr, plural(route.failedTokensPassed)));
    }
    return lines << tokenFound().arg(way.join(u", "), tokenName(cluster, token),
                                     tokenValueText(cluster, token));
}

QStringList RealSystem::explainToken(const Cluster& cluster, const Token& token) const {
    QStringList lines{tokenName(cluster, token),
                      Text::tr("%1: %2").arg(partNoun(cluster.settings()), tokenValueText(cluster, token))};
    const std::string label = labelOf(cluster, token);
    return label.empty() ? lines : lines << Text::tr("It comes from hashing %1.").arg(quote(label));
}

} // namespace ringlab
