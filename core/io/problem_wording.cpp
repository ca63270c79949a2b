#include "core/io/problem_wording.h"

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"

#include <QRegularExpression>

namespace ringlab {
namespace {

constexpr int mostCharacters = 5000;
constexpr std::uint64_t anyNumber = std::numeric_limits<std::uint64_t>::max();

constexpr const char* nodeWords =
    "nodes?|servers?|databases?|caches?|machines?|nodos?|servidor(?:es)?|bases?|узлы|узел|узла|узлов|серверы?|базы?";
constexpr const char* keyWords = "keys?|objects?|claves?|ключ(?:и|а|ей)?";

/// In a pattern, <nodes>, <keys>, <and> and <at> stand for those words in the three languages.
QRegularExpression pattern(QString text) {
    text.replace(QLatin1String("<nodes>"), QStringLiteral("(?:%1)").arg(QString::fromUtf8(nodeWords)))
        .replace(QLatin1String("<keys>"), QStringLiteral("(?:%1)").arg(QString::fromUtf8(keyWords)))
        .replace(QLatin1String("<and>"), QStringLiteral("(?-i:and|y|и)"))
        .replace(
            QLatin1String("<at>"),
            QStringLiteral(R"((?: *[=:@(] *| +(?:is +|sits +)?(?:at|en|на|hashes +to) +(?:position +)?))"));
    return QRegularExpression(text, QRegularExpression::CaseInsensitiveOption |
                                        QRegularExpression::UseUnicodePropertiesOption);
}

/// Counts that are spelt out in English become numbers.
QString withDigits(QString text) {
    const QStringList words =
        QStringLiteral(
            "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty")
            .split(u' ');
    for (qsizetype index = 0; index < words.size(); ++index) {
        text.replace(pattern(QStringLiteral(R"(\b%1\b)").arg(words[index])), QString::number(index + 2));
    }
    return text;
}

std::uint64_t numberOf(const QString& digits, std::uint64_t least, std::uint64_t most) {
    bool fits = false;
    const std::uint64_t number = digits.toULongLong(&fits);
    if (!fits || number < least || number > most) {
        throw Refusal(Text::tr("%1 must be a whole number from %2 to %3")
                          .arg(quote(digits.toStdString()), grouped(least), grouped(most)));
    }
    return number;
}

/// "8" and "N8" are both the number 8. "Server 1 at 10" is named after the word before it.
ProblemItem itemOf(const QString& name, const QString& position, const QString& heading = {}) {
    const QString digits = QRegularExpression(QStringLiteral(R"(^[NK]?(\d+)$)")).match(name).captured(1);
    if (!position.isEmpty()) {
        return {(digits == name ? heading + u' ' + name : name).trimmed().toStdString(),
                numberOf(position, 0, anyNumber)};
    }
    return digits.isEmpty() ? ProblemItem{name.toStdString()}
                            : ProblemItem{digits.toStdString(), numberOf(digits, 0, anyNumber), true};
}

/// Takes one statement after another out of the text.
class ProblemReader {
public:
    explicit ProblemReader(const QString& text)
        : text_(withDigits(text)
                    .remove(pattern(QStringLiteral(R"([{}\[\]°])")))
                    .replace(pattern(QStringLiteral(R"([^\S\n]+)")), QStringLiteral(" "))) {}

    Problem read() {
        problem_.isChord = take(R"(\bchord\b)").hasMatch();
        readSpace();
        problem_.copies =
            takeCount("copies|replicas|replication factor|copias|réplicas|копий|копии", limits::nodes);
        problem_.partitions = takeCount("partitions|particiones|разделов|раздела", limits::partitions);
        readEvents();
        const QString holders =
            take(
                R"(\b(?:stored|kept|replicated) +(?:on|at) +(?:<nodes> +)?((?-i:[A-Z]\w*)(?:(?:,? +<and> +|, *)(?-i:[A-Z]\w*))*))")
                .captured(1);
        for (const QString& name :
             holders.split(pattern(QStringLiteral(R"(,? +<and> +|, *)")), Qt::SkipEmptyParts)) {
            problem_.holders.push_back(name.toStdString());
        }
        while (readList()) {
        }

        if (problem_.nodes.empty()) {
            throw Refusal(Text::tr("write the problem like this: nodes 1, 8, 14, 21; keys 10, 24, 54"));
        }
        if (const QString stray = take(R"((?:[^\s;]+ +){0,2}\w*\d+(?: +[^\s;]+){0,2})").captured();
            !stray.isEmpty()) {
            throw Refusal(Text::tr("the meaning of %1 is not clear; reword it or leave it out")
                              .arg(quote(stray.toStdString())));
        }
        return problem_;
    }

private:
    QRegularExpressionMatch take(const QString& wanted) {
        const QRegularExpressionMatch match = pattern(wanted).match(text_);
        if (match.hasMatch()) {
            text_.replace(match.capturedStart(), match.capturedLength(), u';');
        }
        return match;
    }
    QRegularExpressionMatch take(const char* wanted) { return take(QString::fromUtf8(wanted)); }

    /// "3 copies" or "copies: 3".
    std::optional<std::uint32_t> takeCount(const char* words, std::uint64_t most) {
        const QString count =
            take(QStringLiteral(R"((?|\b(\d+) +(?:%1)\b|\b(?:%1)(?:[ :=]| of | is )+(\d+)))")
                     .arg(QString::fromUtf8(words)))
                .captured(1);
        return count.isEmpty() ? std::nullopt
                               : std::optional(static_cast<std::uint32_t>(numberOf(count, 1, most)));
    }

    void readSpace() {
        const QString bits =
            take(
                R"((?|(?:\b0 +to +)?\b2 *\^ *(\d+)(?: *[-−] *1\b)?|\b(\d+)[ -](?:bits?|бита?)\b|\bm *= *(\d+)))")
                .captured(1);
        const QString last = take(R"(\b0(?: +(?:to|through|a|до) +| *(?:[-–…]|\.\.+) *)(\d+))").captured(1);
        const QString size =
            take(
                R"((?|\b(\d+) +(?:positions|slots|posiciones|позиций|позиции)\b|\b(?:space|size|mod|modulo|positions(?= *[:=]))(?:[ :=]| of | is )+(\d+)(?! *,? *(?:<and> +)?\d)))")
                .captured(1);
        if (!bits.isEmpty()) {
            problem_.space = Space::ofBits(static_cast<int>(numberOf(bits, 3, 64)));
        } else if (!last.isEmpty()) {
            problem_.space = Space::ofSize(numberOf(last, limits::smallestSpace - 1, anyNumber - 1) + 1);
        } else if (!size.isEmpty()) {
            problem_.space = Space::ofSize(numberOf(size, limits::smallestSpace, anyNumber));
        }
    }

    /// "Node 50 joins", "B fails", "a fifth node joins" or "and then 5".
    void readEvents() {
        const char* const event =
            R"((?:(?:\b<nodes> +)?\b(\d+|(?-i:[A-Z]\d*))(?:<at>(\d+)\)?)?|\b<nodes>) +(?:(joins|is added)|(fails|crashes)|(leaves|is removed))\b(?:<at>(\d+))?|\bthen +(\d+)(?: +<nodes>)? *(?=[.;]|$))";
        for (QRegularExpressionMatch match = take(event); match.hasMatch(); match = take(event)) {
            const std::optional<StatusChange> change =
                match.hasCaptured(4)   ? std::optional(StatusChange::Fail)
                : match.hasCaptured(5) ? std::optional(StatusChange::Remove)
                                       : std::nullopt;
            const QString position = match.captured(2) + match.captured(6);
            // "A node fails" names none.
            if (match.hasCaptured(1) || !change) {
                problem_.events.push_back({match.hasCaptured(1) ? itemOf(match.captured(1), position)
                                           : position.isEmpty() ? ProblemItem{}
                                                                : itemOf(position, {}),
                                           change,
                                           match.hasCaptured(7) ? static_cast<std::size_t>(numberOf(
                                                                      match.captured(7), 1, limits::nodes))
                                                                : 0});
            }
        }
    }

    /// A word for nodes or keys, with a count before it, a list after it, or both.
    bool readList() {
        const QRegularExpressionMatch heading =
            pattern(
                QStringLiteral(
                    R"((?:\b(\d+|one) +)?(?<![\w-])(?:(<nodes>)|(<keys>))(?![\w-])(?:[ :=]|\b(?:are|is|at|with|hash|hashes|to|placed|located|named|called|ids?|identifiers?|positions?|en|на)\b)*)"))
                .match(text_);
        if (!heading.hasMatch()) {
            return false;
        }
        const bool areKeys = heading.hasCaptured(3);
        QString rest = text_.mid(heading.capturedEnd());
        std::vector<ProblemItem> listed = takeItems(rest, heading.captured(areKeys ? 3 : 2));
        text_ = text_.left(heading.capturedStart()) + u';' + rest;

        const std::uint64_t count = heading.captured(1).isEmpty() ? listed.size()
                                    : heading.captured(1).front().isDigit()
                                        ? numberOf(heading.captured(1), 1, limits::nodes)
                                        : 1;
        std::vector<ProblemItem>& items = areKeys ? problem_.keys : problem_.nodes;
        if (!listed.empty() && listed.size() != count) {
            throw Refusal(Text::tr("the meaning of %1 is not clear; reword it or leave it out")
                              .arg(quote(heading.captured().trimmed().toStdString())));
        }
        for (std::uint64_t number = listed.size() + 1; number <= count && items.empty(); ++number) {
            listed.push_back({areKeys       ? "k" + std::to_string(number)
                              : count <= 26 ? std::string(1, static_cast<char>('A' + number - 1))
                                            : "DB " + std::to_string(number)});
        }
        // A question at the end may name some again.
        for (const ProblemItem& item : listed) {
            if (!std::ranges::contains(items, item.name, &ProblemItem::name)) {
                items.push_back(item);
            }
        }
        return true;
    }

    /// "1, 8 and 14", "A at 0, B = 33, C (66)" or "A to G", from the start of a text.
    static std::vector<ProblemItem> takeItems(QString& text, const QString& heading) {
        const QRegularExpression letters = pattern(
            QStringLiteral(R"(^(?-i:(\p{Lu})(?: *(?:[-–…]|\.\.+) *| (?:to|through|a|до) )(\p{Lu}))\b)"));
        // A plain word is a name only where the sentence does not go on after it.
        const QRegularExpression item = pattern(QStringLiteral(
            R"(^(?!(?:<nodes>|<keys>|<and>)(?![\w-]| +\d+<at>))(?|(\p{L}+ \d+|[\w-]+)<at>(\d+)\)?|([\w-]*\d[\w-]*|(?-i:\p{Lu}))(?![\w-]| +(?:<nodes>|<keys>)\b)|(\p{L}[\w-]*)(?= *(?:[,;\n]|\.?$)| +<and> )))"));
        // Or where it goes on a list of plain words.
        const QRegularExpression word = pattern(
            QStringLiteral(R"(^(?!(?:<nodes>|<keys>|an?|the|then|with|which|where)\b)\p{L}{2,}(?![\w-]))"));
        const QRegularExpression separator = pattern(QStringLiteral(R"(^(?:,? +<and> +|, *| +(?=\d)))"));
        std::vector<ProblemItem> items;
        for (QRegularExpressionMatch gap; items.empty() || (gap = separator.match(text)).hasMatch();) {
            const QString rest = items.empty() ? text : text.mid(gap.capturedEnd());
            QRegularExpressionMatch match = letters.match(rest);
            if (match.hasMatch() && match.captured(1) < match.captured(2)) {
                for (int letter = match.captured(1)[0].unicode(); letter <= match.captured(2)[0].unicode();
                     ++letter) {
                    items.push_back({QString(QChar(letter)).toStdString()});
                }
            } else if (match = item.match(rest); match.hasMatch()) {
                items.push_back(itemOf(match.captured(1), match.captured(2), heading));
            } else if (match = word.match(rest); match.hasMatch() && !items.empty() &&
                                                 word.match(toQString(items.back().name)).hasMatch()) {
                items.push_back({match.captured().toStdString()});
            } else {
                break;
            }
            text = rest.mid(match.capturedEnd());
        }
        return items;
    }

    QString text_;
    Problem problem_;
};

} // namespace

bool looksLikeProblem(const QString& text) {
    const auto mentions = [worded = withDigits(text.left(mostCharacters))](const char* words) {
        return worded.contains(pattern(
            QStringLiteral(R"((?<![\w-])(%1)[ :=]+[^\s,;]|\d (%1)\b)").arg(QString::fromUtf8(words))));
    };
    // Lists and tables have many lines, and configurations have addresses.
    return text.size() <= mostCharacters && mentions(nodeWords) &&
           (!text.contains(u'\n') || (mentions(keyWords) && text.count(u'\n') < 8)) &&
           !text.contains(pattern(QStringLiteral(R"(\t|\w\.\w|\w:\d{4})")));
}

Problem readProblem(const QString& text) {
    if (text.size() > mostCharacters) {
        throw Refusal(Text::tr("a problem can have up to %1 characters").arg(grouped(mostCharacters)));
    }
    return ProblemReader(text).read();
}

} // namespace ringlab
