#include "core/rules/textbook_rule.h"

#include "core/base/refusal.h"
#include "core/placement/copy_chooser.h"
#include "core/rules/rules.h"

namespace ringlab {
namespace {

QStringList explainPosition(const Settings& settings, const KeyRoute& key) {
    const QString position = grouped(key.position);
    if (!key.hash) {
        return {Text::tr("It is pinned at position %1.").arg(position)};
    }
    const QString size = spaceSizeText(settings.space);
    if (settings.hash == HashKind::Sum) {
        return {Text::tr("Its bytes add up to %1.").arg(grouped(key.hash->bitsFrom(0))),
                Text::tr("Modulo %1, that is position %2.").arg(size, position)};
    }
    const int bits = bitsOf(settings.hash);
    const QString hex = QString::number(key.hash->bitsFrom(0), 16).rightJustified(bits / 4, u'0');
    const QString hashed = Text::tr("%1 gives %2.").arg(nameOf(settings.hash), hex);
    if (settings.space == Space::ofBits(bits)) {
        return {hashed, Text::tr("In decimal, that is position %1.").arg(position)};
    }
    if (settings.space == Space::ofBits(32)) {
        return {hashed, Text::tr("Its first 8 hex digits are position %1.").arg(position)};
    }
    return {hashed, Text::tr("Times %1 ÷ %2, rounded down, that is position %3.")
                        .arg(size, powerText(2, bits), position)};
}

Profile withStrictQuorums(Profile profile) {
    profile.traits.quorums = Quorums::Strict;
    return profile;
}

} // namespace

TextbookRule::TextbookRule(const Profile& profile) : Rule(withStrictQuorums(profile)) {}

void TextbookRule::adapt(Settings& settings, const KeySet& keys) const {
    const int bits = bitsOf(settings.hash);
    if (settings.space.last() > Space::ofBits(bits).last()) {
        throw Refusal(
            Text::tr("the space is larger than this hash can fill: it gives only 2^%1 values").arg(bits));
    }
    if (const ListedKey* key = keys.highestPinned(); key != nullptr && key->pinned > settings.space.last()) {
        throw Refusal(
            Text::tr("the key %1 is pinned at %2, outside the space (0 to %3)")
                .arg(quote(key->name), grouped(key->pinned.value()), grouped(settings.space.last())));
    }
}

std::size_t TextbookRule::tokenCount(const Settings& settings, const NodeSpec& node) const {
    return node.pinned.empty() ? weightedTokenCount(settings.vnodes, node.weight) : node.pinned.size();
}

const Rule* TextbookRule::rival(const Settings& /*settings*/) const {
    return firstPanes(*this).back().rule.value();
}

QStringList TextbookRule::unmetWishes(const Cluster& cluster, const Placement& /*placement*/) const {
    QStringList sentences;
    if (cluster.liveCount() > 0 && cluster.settings().replicas > cluster.liveCount()) {
        sentences << Text::tr("There are too few live [databases] for %Ln copies, so each holds one.",
                              nullptr, plural(cluster.settings().replicas));
    }
    if (const CopyChooser chooser(cluster); chooser.rackCount() < chooser.copies()) {
        sentences << Text::tr("With only %Ln live racks, some copies share one.", nullptr,
                              plural(chooser.rackCount()));
    }
    return sentences;
}

QStringList TextbookRule::explain(const Cluster& cluster, const Placement& placement,
                                  const KeyRoute& key) const {
    return explainPosition(cluster.settings(), key) +
           (key.route.nodes.empty() ? QStringList() : explainRoute(cluster, placement, key));
}

QStringList TextbookRule::explainRoute(const Cluster& cluster, const Placement& /*placement*/,
                                       const KeyRoute& key) const {
    const Route& route = key.route;
    const Token& token = route.tokens.front();
    const bool clockwise = cluster.settings().direction == Direction::Clockwise;
    QStringList way{nameOf(cluster.settings().direction)};
    const Position firstMet = route.firstChoice.value_or(token).position;
    if (clockwise ? firstMet < key.position : firstMet > key.position) {
        way.append(Text::tr("past 0"));
    }
    if (route.failedTokensPassed > 0) {
        way.append(Text::tr("skipping %Ln failed", nullptr, plural(route.failedTokensPassed)));
    }
    if (route.firstChoice) {
        return {Text::tr("%1, it meets %2, which is full, and walks on to %3.")
                    .arg(way.join(u", "), tokenName(cluster, *route.firstChoice), tokenName(cluster, token))};
    }
    return {Text::tr("%1, the next is %2 at %3.")
                .arg(way.join(u", "), tokenName(cluster, token), grouped(token.position))};
}

QStringList TextbookRule::explainToken(const Cluster& cluster, const Token& token) const {
    const Settings& settings = cluster.settings();
    const NodeSpec& node = cluster.node(token.node);
    QStringList lines{tokenName(cluster, token),
                      Text::tr("A virtual node of %1, at position %2.")
                          .arg(nodeName(cluster, token.node), grouped(token.position))};
    const QString text = quote(tokenText(settings, node.name, token.index));
    if (!node.pinned.empty()) {
        lines << Text::tr("It is pinned: it was placed by hand.");
    } else if (settings.spread == Spread::Labels) {
        lines << Text::tr("That is where %1 puts %2.").arg(nameOf(settings.hash), text);
    } else if (settings.spread == Spread::Hashes) {
        lines << Text::tr("That is where XXH3 with seed %1 puts %2.").arg(QString::number(token.index), text);
    } else {
        lines << Text::tr("The virtual nodes are spaced evenly.");
    }
    if (cluster.isFailed(token.node)) {
        lines << Text::tr("Its [database] has failed, so lookups pass over it.");
    }
    return lines << Text::tr("Drag it to move it.");
}

} // namespace ringlab
