#include "core/io/value_list.h"

#include "core/base/lines.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace ringlab {
namespace {

void forEachJsonValue(std::string_view text, const std::function<void(std::string_view)>& visit) {
    QJsonParseError error;
    const QJsonArray values = QJsonDocument::fromJson(QByteArrayView(text).toByteArray(), &error).array();
    if (error.error != QJsonParseError::NoError) {
        throw Refusal(Text::tr("this starts like a JSON list, but is not one: %1").arg(error.errorString()))
            .at(Text::tr("line %1").arg(
                std::ranges::count(text.substr(0, static_cast<std::size_t>(error.offset)), '\n') + 1));
    }
    for (const auto& value : values) {
        // Qt gives the default for whatever is not exactly a 64-bit whole number.
        if (!value.isString() && value.toInteger(0) != value.toInteger(1)) {
            throw Refusal(Text::tr(
                "a JSON list may hold only strings and whole numbers; save anything else as a CSV table"));
        }
        visit(value.isString() ? value.toString().toStdString() : std::to_string(value.toInteger()));
    }
}

bool isQuoted(std::string_view value) {
    return value.size() > 1 && value.starts_with('"') && value.ends_with('"');
}

/// redis-cli writes every byte outside ASCII as an escape, and a spreadsheet doubles a quote.
std::string unquoted(std::string_view value) {
    std::string bytes;
    for (value = value.substr(1, value.size() - 2); !value.empty(); value.remove_prefix(1)) {
        if (value.starts_with("\\x") && value.size() >= 4) {
            bytes += QByteArray::fromHex(QByteArray(&value[2], 2)).toStdString();
            value.remove_prefix(3);
            continue;
        }
        value.remove_prefix(
            value.starts_with("\\\\") || value.starts_with("\\\"") || value.starts_with("\"\"") ? 1 : 0);
        bytes += value.front();
    }
    if (!QByteArrayView(bytes).isValidUtf8()) {
        throw Refusal(Text::tr("this key is not text"));
    }
    return bytes;
}

std::string_view withoutNumber(std::string_view line) {
    const std::string_view value =
        isNumberedReply(line) ? line.substr(line.find(") ") + 2) : std::string_view();
    if (value.empty() || isNumberedReply(value)) {
        throw Refusal(Text::tr("this is not a flat list from redis-cli; run “redis-cli --scan” instead"));
    }
    return value;
}

} // namespace

bool isJsonList(std::string_view text) {
    static const QRegularExpression start(QStringLiteral(R"(^\s*\[\s*(["{[]|-?\d+\s*(,|\]\s*$)|\]\s*$))"));
    return start.match(toQString(text.substr(0, 1000))).hasMatch();
}

bool isNumberedReply(std::string_view line) {
    line = trimmed(line);
    const std::size_t digits = line.find_first_not_of("0123456789");
    return digits > 0 && digits != std::string_view::npos && line.substr(digits).starts_with(") ");
}

void checkIsNoOtherFormat(std::span<const NumberedLine> lines) {
    static const QRegularExpression sign(QStringLiteral(
        R"(^([][{}][,;]?|.* \{|\{\s*".*|<[?!].*|</\w+>|[┌│├╭].*|---|- \S.*|\[[\w -]+\]|(?i:insert into|create table) .*|\(error\) .*|\(empty \w+\))$)"));
    // Columns that are set apart by spaces, as in a log or in what "uniq -c" prints.
    static const QRegularExpression spaced(QStringLiteral(R"(\S  +\S|^[\d.]+ \S)"));
    const bool areSpaced = lines.size() > 1 && std::ranges::all_of(lines, [](const NumberedLine& line) {
                               return spaced.match(toQString(trimmed(line.text))).hasMatch();
                           });
    for (const NumberedLine& line : lines) {
        if (areSpaced || sign.match(toQString(trimmed(line.text))).hasMatch()) {
            throw Refusal(
                Text::tr(
                    "%1 does not look like a value of a list; save a plain list or a CSV table, or put the heading “key” or “name” above it")
                    .arg(quote(trimmed(line.text))))
                .at(Text::tr("line %1").arg(line.number));
        }
    }
}

QStringList forEachListed(std::string_view text, bool isToTheLetter,
                          const std::function<void(std::string_view)>& visit) {
    if (!isToTheLetter && isJsonList(text)) {
        forEachJsonValue(text, visit);
        return {};
    }
    QStringList notes;
    bool hasBegun = false;
    bool hasNumbers = false;
    bool hasQuotes = false;
    forEachLine(text, [&](std::size_t number, std::string_view line) {
        std::string_view value = trimmed(line);
        if ((!hasBegun || line.end() == text.end()) && isPrompt(value)) {
            notes << Text::tr("Line %1 was passed over as a shell prompt.").arg(number);
            return true;
        }
        // redis-cli tells how long a slow command took.
        if (value.empty() || (hasNumbers && value.starts_with('(') && value.ends_with("s)"))) {
            return true;
        }
        // The first value shows how all are written.
        const bool setsStyle = !std::exchange(hasBegun, true) && !isToTheLetter;
        hasNumbers = setsStyle ? value.starts_with("1) ") : hasNumbers;
        value = hasNumbers ? withoutNumber(value) : value;
        hasQuotes = setsStyle ? isQuoted(value) : hasQuotes;
        if (hasQuotes && isQuoted(value)) {
            visit(unquoted(value));
        } else {
            visit(value);
        }
        return true;
    });
    return hasQuotes && !hasNumbers ? notes << Text::tr("The quotes round each value were taken off.")
                                    : notes;
}

} // namespace ringlab
