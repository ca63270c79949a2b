#include "core/words/names.h"

#include "core/words/numbers.h"

#include <QHash>
#include <QLocale>

#include <functional>

namespace ringlab {
namespace {

/// The best of a name's short forms that is free.
std::optional<QString> freeMarkOf(const QString& name, const std::function<bool(const QString&)>& isFree) {
    std::optional<QString> mark;
    const auto takes = [&](const QString& candidate) { return isFree(mark.emplace(candidate)); };
    qsizetype firstDigit = name.size();
    while (firstDigit > 0 && name[firstDigit - 1] >= u'0' && name[firstDigit - 1] <= u'9') {
        --firstDigit;
    }
    const bool isPort = firstDigit > 0 && name[firstDigit - 1] == u':';
    // Of a port, the last digits are enough.
    if (firstDigit < name.size() && name.size() - firstDigit <= (isPort ? 5 : 4) &&
        ((isPort && takes(name.mid(std::max(firstDigit, name.size() - 2)))) ||
         takes(QString::number(QStringView(name).mid(firstDigit).toInt())))) {
        return mark;
    }
    if (name.count(u'.') == 3 && !name.contains(u':') && takes(name.section(u'.', 2))) {
        return mark;
    }
    QString letters = name;
    letters.removeIf([](QChar character) { return !character.isLetter(); });
    return !letters.isEmpty() && (takes(letters.front().toUpper()) ||
                                  takes(QString(letters.front().toUpper()) + letters.back().toLower()))
               ? mark
               : std::nullopt;
}

} // namespace

QString nameOf(HashKind hash) {
    switch (hash) {
    case HashKind::Md5:
        return QStringLiteral("MD5");
    case HashKind::Sha1:
        return QStringLiteral("SHA-1");
    case HashKind::Sha256:
        return QStringLiteral("SHA-256");
    case HashKind::Number:
        return Text::tr("Name’s number");
    case HashKind::Xxh3:
        return QStringLiteral("XXH3");
    case HashKind::Murmur3:
        return QStringLiteral("MurmurHash3");
    case HashKind::Crc32:
        return QStringLiteral("CRC-32");
    case HashKind::Fnv1a:
        return QStringLiteral("FNV-1a");
    case HashKind::Sum:
        break;
    }
    return Text::tr("Byte sum");
}

QString nameOf(const Hash& hash) {
    return hash == hash.kind ? nameOf(hash.kind) : QStringLiteral("%1x + %2").arg(hash.times).arg(hash.plus);
}

QString nameOf(Reduction reduction) {
    return reduction == Reduction::Scale ? Text::tr("The top bits") : Text::tr("The remainder");
}

QString nameOf(Direction direction) {
    return direction == Direction::Clockwise ? Text::tr("Clockwise") : Text::tr("Counterclockwise");
}

QString nameOf(Spread spread) {
    switch (spread) {
    case Spread::Labels:
        return Text::tr("Hashed labels");
    case Spread::Hashes:
        return Text::tr("Several hashes");
    case Spread::Even:
        break;
    }
    return Text::tr("Evenly spaced");
}

QString shortened(std::string_view utf8) {
    constexpr qsizetype half = 16;
    QString text = toQString(utf8);
    if (text.size() <= 2 * half + 1) {
        return text;
    }
    const qsizetype tail = text.size() - half;
    return text.left(text[half].isLowSurrogate() ? half - 1 : half) + u'…' +
           text.mid(text[tail].isLowSurrogate() ? tail + 1 : tail);
}

QString nodeName(const Cluster& cluster, NodeId node) {
    return node == noNode ? Text::tr("no [database]") : shortened(cluster.node(node).name);
}

QString namesText(const std::vector<std::string>& names, std::size_t most) {
    if (names.size() > most) {
        return databasesText(names.size());
    }
    QStringList shown;
    for (const std::string& name : names) {
        shown.append(shortened(name));
    }
    if (shown.size() < 2) {
        return shown.value(0);
    }
    const QString last = shown.takeLast();
    return Text::tr("%1 and %2").arg(shown.join(u", "), last);
}

QString nodesText(const Cluster& cluster, NodeList nodes, std::size_t most) {
    std::vector<std::string> names;
    for (const NodeId node : nodes) {
        names.push_back(cluster.node(node).name);
    }
    return namesText(names, most);
}

QString subjectText(const StatusStep& step) {
    return step.rack.empty() ? namesText(step.names) : Text::tr("rack %1").arg(shortened(step.rack));
}

QString tokenName(const Cluster& cluster, const Token& token) {
    const QString name = nodeName(cluster, token.node);
    return cluster.tokenCount(token.node) == 1 ? name : name + u'_' + QString::number(token.index);
}

QString withPosition(const QString& name, const Cluster& cluster, Position position) {
    return (position < 10'000 ? QStringLiteral("%1 (%2)") : QStringLiteral("%1\n(%2)"))
        .arg(name, positionText(cluster, position));
}

QStringList nodeMarks(const Cluster& cluster) {
    QStringList marks;
    QHash<QString, QString> nameByMark;
    NodeId spare = 0;
    // Where the first two share a port, it is the hosts that differ.
    const auto portOf = [&](NodeId node) { return toQString(cluster.node(node).name).section(u':', 1); };
    const bool sharesPort = cluster.idCount() > 1 && !portOf(0).isEmpty() && portOf(0) == portOf(1);
    for (NodeId node = 0; node < cluster.idCount(); ++node) {
        const QString name = toQString(cluster.node(node).name);
        const auto isFree = [&](const QString& mark) { return nameByMark.value(mark, name) == name; };
        std::optional<QString> mark = freeMarkOf(sharesPort ? name.section(u':', 0, 0) : name, isFree);
        while (!mark || !isFree(*mark)) {
            spare = std::max(spare, node) + 1;
            mark = QString::number(spare);
        }
        marks.append(*mark);
        nameByMark.insert(marks.back(), name);
    }
    return marks;
}

QString rangeText(std::span<const KeyRange> ranges, std::size_t range) {
    const QString first = quote(ranges[range].first);
    if (range + 1 == ranges.size()) {
        return range == 0 ? Text::tr("of all keys") : Text::tr("from %1 on").arg(first);
    }
    const QString next = quote(ranges[range + 1].first);
    return range == 0 ? Text::tr("before %1").arg(next)
                      : Text::tr("from %1 to just before %2").arg(first, next);
}

QString partNoun(const Settings& settings) {
    return Text::tr(settings.rule->part(settings).one);
}

QString partsText(const Settings& settings, std::size_t count) {
    return Text::tr(settings.rule->part(settings).counted, nullptr, plural(count));
}

QString partName(const Settings& settings, std::size_t number) {
    return Text::tr(settings.rule->part(settings).numbered).arg(number);
}

QString positionText(const Cluster& cluster, Position position) {
    if (!cluster.rule().isRealSystem()) {
        return grouped(position);
    }
    const WideNumber value = cluster.rule().valueAt(cluster.settings(), position);
    return value.bitsFrom(64) == 0 && value.bitsFrom(128) == 0 ? toQString(value.text())
                                                               : scientificText(value.approximate(), 5);
}

QString tokenValueText(const Cluster& cluster, const Token& token) {
    return !cluster.rule().isRealSystem() ? grouped(token.position)
                                          : toQString(cluster.rule().valueOf(cluster, token).text());
}

QString keyValueText(const Cluster& cluster, const KeyRoute& key) {
    return !cluster.rule().isRealSystem() ? grouped(key.position) : toQString(key.hash.value().text());
}

} // namespace ringlab
