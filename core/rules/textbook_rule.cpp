#include "core/rules/textbook_rule.h"

#include "core/base/refusal.h"
#include "core/placement/copy_chooser.h"
#include "core/rules/rules.h"

namespace ringlab {
namespace {

QStringList explainNumber(const Settings& settings, std::string_view name, Position position) {
    const QString number = shortened(numberIn(name));
    const QString sum =
        settings.hash == HashKind::Number
            ? number
            : QStringLiteral("(%1 × %2 + %3)")
                  .arg(QString::number(settings.hash.times), number, QString::number(settings.hash.plus));
    return {Text::tr("The number in its name is %1.").arg(number),
            Text::tr("%1 mod %2 is position %3.").arg(sum, spaceSizeText(settings.space), grouped(position))};
}

QStringList explainPosition(const Settings& settings, const KeyRoute& key) {
    const QString position = grouped(key.position);
    if (!key.hash) {
        return {Text::tr("It is pinned at position %1.").arg(position)};
    }
    const QString size = spaceSizeText(settings.space);
    if (settings.hash.kind == HashKind::Number) {
        return explainNumber(settings, key.name, key.position);
    }
    if (settings.hash == HashKind::Sum) {
        return {Text::tr("Its bytes add up to %1.").arg(grouped(key.hash->bitsFrom(0))),
                Text::tr("Modulo %1, that is position %2.").arg(size, position)};
    }
    if (settings.reduction == Reduction::Remainder) {
        const std::string_view digest = Hasher(settings.hash, settings.space).digest(key.name);
        const QByteArray whole(digest.data(), static_cast<qsizetype>(digest.size()));
        return {Text::tr("%1 gives %2.").arg(nameOf(settings.hash), QString::fromLatin1(whole.toHex())),
                Text::tr("Modulo %1, that is position %2.").arg(size, position)};
    }
    const int bits = bitsOf(settings.hash.kind);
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

Traits TextbookRule::traits(const Settings& settings) const {
    Traits traits = profile().traits;
    traits.usesVnodes = traits.usesVnodes && !hashesToOneToken(settings);
    traits.usesSeed = traits.usesSeed && !(traits.hasTokens && settings.hash.kind == HashKind::Number);
    return traits;
}

void TextbookRule::adapt(Settings& settings, const KeySet& keys) const {
    if (settings.hash.kind == HashKind::Number) {
        // Anything that was added to a name would spoil its number.
        settings.label = "{name}";
        settings.seed = 0;
        settings.spread = settings.spread == Spread::Even ? Spread::Even : Spread::Labels;
        if (const std::optional<KeyId> key = keys.withoutNumber()) {
            checkHashable(settings, keys.name(*key));
        }
    }
    const int bits = bitsOf(settings.hash.kind);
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
    return !node.pinned.empty()         ? node.pinned.size()
           : hashesToOneToken(settings) ? 1
                                        : weightedTokenCount(settings.vnodes, node.weight);
}

const Rule* TextbookRule::rival(const Settings& settings) const {
    const Rule* other = firstPanes(*this).back().rule.value();
    // The nodes' names need have no numbers unless they are on a ring already.
    return other->profile().traits.hasTokens && settings.hash.kind == HashKind::Number ? nullptr : other;
}

QStringList TextbookRule::unmetWishes(const Cluster& cluster, const Placement& /*placement*/) const {
    QStringList sentences;
    if (cluster.liveCount() > 0 && cluster.settings().replicas > cluster.liveCount()) {
        sentences << Text::tr("There are too few live [databases] for %Ln copies, so each holds one.",
                              nullptr, plural(cluster.settings().replicas));
    }
    const auto isWeighted = [&](NodeId node) { return cluster.weight(node) != 1; };
    if (profile().traits.usesVnodes && !cluster.traits().usesVnodes &&
        std::ranges::any_of(cluster.members(), isWeighted)) {
        sentences << Text::tr("This hash gives each [database] one position, whatever its weight.");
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
