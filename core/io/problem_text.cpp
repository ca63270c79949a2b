#include "core/io/problem_text.h"

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/model/by_hand.h"
#include "core/rules/rules.h"

#include <QRegularExpression>

#include <bit>

namespace ringlab {
namespace {

constexpr int mostCharacters = 5000;

enum Topic : std::size_t { Nodes, Keys, Positions, Bits, Copies, Partitions, TopicCount };

/// The words that begin each topic, in the three languages.
constexpr std::array<const char*, TopicCount> topics{
    "nodes?|servers?|databases?|caches?|machines?|nodos?|servidor(?:es)?|bases?|узлы|узел|серверы?|базы?",
    "keys?|objects?|claves?|ключи?",
    "positions|space|size|mod|posiciones|позиций|позиции",
    "bits?|m(?=\\s*=)|бита?",
    "copies|replicas|copias|réplicas|копий|копии",
    "partitions|particiones|разделов|раздела|разделы"};

QRegularExpression pattern(const QString& text) {
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption |
                                        QRegularExpression::UseUnicodePropertiesOption);
}

/// A group for each topic. A word with a number or a hyphen after it, as in "key-1", is a name.
QRegularExpression headings() {
    QStringList groups;
    for (const char* words : topics) {
        groups << u'(' + QString::fromUtf8(words) + u')';
    }
    return pattern(QStringLiteral(R"((?<![\w-])(?:%1)(?![\w-])[ :=]*)").arg(groups.join(u'|')));
}

struct Item {
    std::string name;
    std::optional<Position> position;
    /// It is only a number.
    bool isBare = false;
};

struct Problem {
    std::array<std::vector<Item>, 2> items;
    std::optional<Space> space;
    std::optional<std::uint32_t> copies;
    std::optional<std::uint32_t> partitions;
};

std::uint64_t numberOf(const QString& digits, std::uint64_t least, std::uint64_t most) {
    bool fits = false;
    const std::uint64_t number = digits.toULongLong(&fits);
    if (!fits || number < least || number > most) {
        throw Refusal(Text::tr("%1 must be a whole number from %2 to %3")
                          .arg(quote(digits.toStdString()), grouped(least), grouped(most)));
    }
    return number;
}

/// "1, 8 and 14", "A at 0, B = 33, C (66)" or "A to G".
void readItems(QString text, std::vector<Item>& items) {
    constexpr Position anywhere = std::numeric_limits<Position>::max();
    text.remove(
        pattern(QStringLiteral(R"(^\s*((are|is|at|with|ids?|identifiers?|positions?|en|на)\b\s*)*)")));
    const QRegularExpression letters =
        pattern(QStringLiteral(R"(^(\p{L})\s*(?:-|–|\.\.+|…|\s(?:to|a|до)\s)\s*(\p{L})$)"));
    const QRegularExpression placed =
        pattern(QStringLiteral(R"(^(.+?)\s*(?:[=:@(]|\s(?:at|en|на)\s)\s*(\d+)°?\)?$)"));
    for (QString piece :
         text.split(pattern(QStringLiteral(R"([,;\n]|\.(?=\s|$)|\s(?:and|y|и)(?=\s+[^\s,;]|\s*$))")))) {
        piece = piece.remove(pattern(QStringLiteral(R"([{}\[\]])"))).simplified();
        if (piece.contains(pattern(QStringLiteral(R"(^\d[\d ]*$)")))) {
            for (const QString& digits : piece.split(u' ')) {
                items.push_back({digits.toStdString(), numberOf(digits, 0, anywhere), true});
            }
        } else if (piece.contains(QRegularExpression(QStringLiteral(R"(^[NK]\d+$)")))) {
            items.push_back({piece.mid(1).toStdString(), numberOf(piece.mid(1), 0, anywhere), true});
        } else if (const QRegularExpressionMatch run = letters.match(piece); run.hasMatch()) {
            for (char32_t letter = run.captured(1)[0].unicode(); letter <= run.captured(2)[0].unicode();
                 ++letter) {
                items.push_back({QString::fromUcs4(&letter, 1).toStdString()});
            }
        } else if (const QRegularExpressionMatch match = placed.match(piece); match.hasMatch()) {
            items.push_back({match.captured(1).toStdString(), numberOf(match.captured(2), 0, anywhere)});
        } else if (piece.count(u' ') > 1) {
            throw Refusal(Text::tr("%1 is not a name or a position; write, for example, A at 33")
                              .arg(quote(piece.toStdString())));
        } else if (!piece.isEmpty()) {
            items.push_back({piece.toStdString()});
        }
    }
}

/// Takes "64 positions" or "positions: 64" out of a text, and gives the number.
std::optional<QString> takeCount(QString& text, Topic topic) {
    const QString words = QString::fromUtf8(topics[topic]);
    for (const QString& form :
         {QStringLiteral(R"((?:\bwith\s+)?(?<![\w^])(\d+(?:\^\d+)?)[ -]+(?:%1)\b)"),
          QStringLiteral(R"(\b(?:%1)[ :=]+(\d+(?:\^\d+)?)(?![\d^]|\s*(?:,|and)\s*\d))")}) {
        if (const QRegularExpressionMatch match = pattern(form.arg(words)).match(text); match.hasMatch()) {
            text.replace(match.capturedStart(), match.capturedLength(), u';');
            return match.captured(1);
        }
    }
    return std::nullopt;
}

/// Counts that are spelt out in English become numbers.
QString withDigits(QString text) {
    const QStringList words =
        QStringLiteral(
            "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty")
            .split(u' ');
    for (qsizetype index = 0; index < words.size(); ++index) {
        text.replace(pattern(QStringLiteral(R"(\b%1(?= \w))").arg(words[index])), QString::number(index + 1));
    }
    return text;
}

/// "4 servers" makes as many, unless a list follows. The count is then only dropped.
void takeNumberOfItems(QString& text, Topic topic, std::vector<Item>& items) {
    const QRegularExpressionMatch match =
        pattern(
            QStringLiteral(
                R"((?:^|[;,.\n]|\b(?:and|with|has|of|under|y|и)\b)\s*(\d+|an?)\s+((?:%1)\b)(\s*(?:$|[;,.]|(?:and|with|y|и)\b))?)")
                .arg(QString::fromUtf8(topics[topic])))
            .match(text);
    if (!match.hasMatch()) {
        return;
    }
    const bool hasList = match.capturedStart(3) < 0;
    const std::uint64_t count = hasList ? 0
                                : match.captured(1).front().isDigit()
                                    ? numberOf(match.captured(1), 1, limits::nodes)
                                    : 1;
    for (std::uint64_t number = 1; number <= count; ++number) {
        items.push_back({topic == Keys ? "k" + std::to_string(number)
                         : count <= 26 ? std::string(1, static_cast<char>('A' + number - 1))
                                       : "DB " + std::to_string(number)});
    }
    text.replace(match.capturedStart(), match.capturedEnd(hasList ? 1 : 2) - match.capturedStart(), u';');
}

Problem readProblem(QString text) {
    Problem problem;
    text.remove(pattern(QStringLiteral(R"(\bchord\b)")));
    text = withDigits(text);
    const std::optional<QString> size = takeCount(text, Positions);
    if (const std::optional<QString> bits =
            size && size->startsWith(u"2^") ? size->mid(2) : takeCount(text, Bits)) {
        problem.space = Space::ofBits(static_cast<int>(numberOf(*bits, 3, 64)));
    } else if (size) {
        problem.space =
            Space::ofSize(numberOf(*size, limits::smallestSpace, std::numeric_limits<std::uint64_t>::max()));
    }
    if (const std::optional<QString> copies = takeCount(text, Copies)) {
        problem.copies = static_cast<std::uint32_t>(numberOf(*copies, 1, limits::nodes));
    }
    if (const std::optional<QString> partitions = takeCount(text, Partitions)) {
        problem.partitions = static_cast<std::uint32_t>(numberOf(*partitions, 1, limits::partitions));
    }

    for (const Topic topic : {Nodes, Keys}) {
        takeNumberOfItems(text, topic, problem.items[topic]);
    }

    // Only the first of each heading is one, so that "Server 1" can be a name.
    std::array<QRegularExpressionMatch, 2> found;
    for (const QRegularExpressionMatch& heading : headings().globalMatch(text)) {
        for (const Topic topic : {Nodes, Keys}) {
            found[topic] = found[topic].hasMatch() || heading.captured(static_cast<int>(topic) + 1).isEmpty()
                               ? found[topic]
                               : heading;
        }
    }
    for (const Topic topic : {Nodes, Keys}) {
        if (found[topic].hasMatch()) {
            const qsizetype begin = found[topic].capturedEnd();
            const qsizetype other = found[topic == Nodes ? Keys : Nodes].capturedStart();
            readItems(text.mid(begin, other >= begin ? other - begin : -1), problem.items[topic]);
        }
    }
    return problem;
}

const Rule& ruleWith(bool Traits::* trait) {
    return **std::ranges::find_if(allRules(),
                                  [&](const Rule* rule) { return rule->profile().traits.*trait; });
}

} // namespace

bool looksLikeProblem(const QString& text) {
    if (text.size() > mostCharacters) {
        return false;
    }
    const auto mentions = [&, worded = withDigits(text)](Topic topic) {
        return worded.contains(pattern(QStringLiteral(R"((?<![\w-])(%1)[ :=]+[^\s,;]|\d (%1)\b)")
                                           .arg(QString::fromUtf8(topics[topic]))));
    };
    // Lists and tables have many lines, and configurations have addresses.
    return mentions(Nodes) && (!text.contains(u'\n') || (mentions(Keys) && text.count(u'\n') < 8)) &&
           !text.contains(pattern(QStringLiteral(R"(\t|\w\.\w|\w:\d{4})")));
}

Scenario parseProblem(const QString& text, std::optional<Space> offered) {
    if (text.size() > mostCharacters) {
        throw Refusal(Text::tr("a problem can have up to %1 characters").arg(grouped(mostCharacters)));
    }
    const Problem problem = readProblem(text);
    if (problem.items[Nodes].empty()) {
        throw Refusal(Text::tr("write the problem like this: nodes 1, 8, 14, 21; keys 10, 24, 54"));
    }

    Position highest = 0;
    bool hasOnlyNumbers = true;
    for (const Topic topic : {Nodes, Keys}) {
        for (const Item& item : problem.items[topic]) {
            highest = std::max(highest, item.position.value_or(0));
            hasOnlyNumbers = hasOnlyNumbers && item.isBare;
        }
    }
    const bool isChord = text.contains(pattern(QStringLiteral(R"(\bchord\b)")));
    const Space binary = Space::ofBits(std::max(3, static_cast<int>(std::bit_width(highest))));
    const Space guessed =
        offered && offered->last() >= highest && (!isChord || offered->isPowerOfTwo()) ? *offered
        : !isChord && highest < 100 && (highest >= 64 || !hasOnlyNumbers)              ? Space::ofSize(100)
                                                                                       : binary;
    Scenario scenario = blankRing(problem.space.value_or(guessed));
    if (highest > scenario.settings.space.last()) {
        throw Refusal(Text::tr("%1 is not on a ring whose positions run from 0 to %2")
                          .arg(grouped(highest), grouped(scenario.settings.space.last())));
    }

    // A bare number is its own position, so that any other number can be looked up too.
    const auto pinOf = [&](const Item& item) { return hasOnlyNumbers ? std::nullopt : item.position; };
    std::vector<NodeSpec> nodes;
    for (const Item& item : problem.items[Nodes]) {
        nodes.push_back({(item.isBare ? "N" : "") + item.name});
        if (const std::optional<Position> pin = pinOf(item)) {
            nodes.back().pinned = {*pin};
        }
    }
    std::vector<ListedKey> keys;
    for (const Item& item : problem.items[Keys]) {
        keys.push_back({(item.isBare ? "K" : "") + item.name, pinOf(item)});
    }
    scenario.nodes = std::move(nodes);
    scenario.keys = KeySet(std::move(keys), 0);

    Settings& settings = scenario.settings;
    settings.hash = hasOnlyNumbers ? HashKind::Number : settings.hash;
    if (std::ranges::none_of(problem.items[Nodes],
                             [](const Item& item) { return item.position.has_value(); })) {
        settings.spread = Spread::Even;
    }
    settings.replicas = problem.copies.value_or(1);
    if (isChord) {
        settings.rule = &ruleWith(&Traits::hasFingers);
    } else if (problem.partitions) {
        settings.rule = &ruleWith(&Traits::usesPartitions);
        settings.partitions = *problem.partitions;
    }
    validate(scenario);
    return scenario;
}

} // namespace ringlab
