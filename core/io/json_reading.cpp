#include "core/io/json_reading.h"

#include "core/base/limits.h"
#include "core/base/number_text.h"

#include <QJsonDocument>
#include <QLocale>

#include <algorithm>
#include <limits>

namespace ringlab::json {
namespace {

QString placeOf(const QByteArray& utf8, qsizetype offset) {
    const QByteArray before = utf8.left(offset);
    const qsizetype column = QString::fromUtf8(before.mid(before.lastIndexOf('\n') + 1)).size() + 1;
    return Text::tr("line %1, column %2")
        .arg(QString::number(before.count('\n') + 1), QString::number(column));
}

/// Catches what QJsonDocument does not: it keeps only the last of a repeated field, and it would spend
/// gigabytes on a list that is far past every limit.
void checkOutline(const QByteArray& utf8) {
    constexpr std::size_t deepest = 16;
    // No other object has as many as the copies by datacenter.
    constexpr std::size_t mostFields = limits::datacenters;
    struct Level {
        std::vector<std::string_view> fields;
        std::size_t commas = 0;
    };
    std::array<Level, deepest + 1> levels;
    std::size_t depth = 0;
    std::string_view lastString;
    const std::string_view source(utf8.data(), static_cast<std::size_t>(utf8.size()));
    for (std::size_t at = 0; at < source.size(); ++at) {
        const auto refuse = [&](const QString& cause) {
            throw Refusal(cause).at(placeOf(utf8, static_cast<qsizetype>(at)));
        };
        Level& level = levels[depth];
        switch (source[at]) {
        case '"': {
            const std::size_t begin = ++at;
            while (at < source.size() && source[at] != '"') {
                at += source[at] == '\\' ? 2 : 1;
            }
            lastString = source.substr(begin, at - begin);
            break;
        }
        case '{':
        case '[':
            if (++depth > deepest) {
                refuse(Text::tr("brackets are nested deeper than any scenario needs"));
            }
            levels[depth].fields.clear();
            levels[depth].commas = 0;
            break;
        case '}':
        case ']':
            depth -= depth > 0 ? 1 : 0;
            break;
        case ',':
            if (++level.commas >= limits::keys) {
                refuse(Text::tr("this list is longer than the limit of %1").arg(grouped(limits::keys)));
            }
            break;
        case ':':
            if (std::ranges::find(level.fields, lastString) != level.fields.end()) {
                refuse(Text::tr("the field %1 is given twice").arg(quote(lastString)));
            }
            if (level.fields.size() == mostFields) {
                refuse(Text::tr("there are more fields here than any scenario has"));
            }
            level.fields.push_back(lastString);
            lastString = source.substr(at, 0);
            break;
        default:
            break;
        }
    }
}

QString describe(const QJsonValue& value) {
    switch (value.type()) {
    case QJsonValue::String:
        return Text::tr("the text %1").arg(quote(value.toString().toStdString()));
    case QJsonValue::Array:
        return Text::tr("a list");
    case QJsonValue::Object:
        return Text::tr("an object");
    case QJsonValue::Null:
        return QStringLiteral("null");
    default:
        return value.toVariant().toString();
    }
}

std::optional<std::int64_t> exactInteger(const QJsonValue& value) {
    // toInteger() answers with the given default for anything that is not a whole number.
    const qint64 integer = value.toInteger(0);
    return integer == value.toInteger(1) ? std::optional(integer) : std::nullopt;
}

/// A guess at the slip behind a syntax error, from the characters round it.
QString syntaxHint(const QByteArray& utf8, qsizetype offset) {
    const QByteArray near =
        utf8.mid(std::max<qsizetype>(0, offset - 80), std::min<qsizetype>(offset, 80) + 3);
    QByteArray packed = near.simplified();
    packed.replace(" ", "");
    if (near.contains("“") || near.contains("”") || near.right(4).contains('\'')) {
        return Text::tr("use straight double quotes");
    }
    if (packed.contains(",]") || packed.contains(",}")) {
        return Text::tr("remove the comma before the closing bracket");
    }
    if (near.right(5).contains("//") || near.right(5).contains("/*") || near.right(4).contains('#')) {
        return Text::tr("JSON has no comments");
    }
    return Text::tr("check the commas, quotes and brackets near here");
}

} // namespace

QJsonObject parse(const QByteArray& utf8) {
    if (QByteArrayView(utf8).trimmed().isEmpty()) {
        throw Refusal(Text::tr("is empty"));
    }
    if (!QByteArrayView(utf8).trimmed().startsWith('{')) {
        throw Refusal(Text::tr("is not a scenario: a scenario is JSON that starts with {\"ringlab\": 1"));
    }
    checkOutline(utf8);
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError) {
        throw Refusal(Text::tr("this is not valid JSON (%1); %2")
                          .arg(error.errorString(), syntaxHint(utf8, error.offset)))
            .at(placeOf(utf8, std::max(0, error.offset - 1)));
    }
    return document.object();
}

Refusal mismatch(const QString& wanted, const QJsonValue& value) {
    return Refusal(Text::tr("must be %1, not %2").arg(wanted, describe(value)));
}

std::string text(const QJsonValue& value) {
    if (!value.isString()) {
        throw mismatch(Text::tr("text in double quotes"), value);
    }
    const QString string = value.toString();
    if (!string.isValidUtf16()) {
        throw Refusal(Text::tr("holds half of a \\u surrogate pair"));
    }
    return string.toStdString();
}

bool flag(const QJsonValue& value) {
    if (!value.isBool()) {
        throw mismatch(Text::tr("true or false"), value);
    }
    return value.toBool();
}

double number(const QJsonValue& value) {
    if (!value.isDouble()) {
        throw mismatch(Text::tr("a number"), value);
    }
    return value.toDouble();
}

std::int64_t wholeNumber(const QJsonValue& value, std::int64_t least, std::int64_t most) {
    const std::optional<std::int64_t> integer = exactInteger(value);
    if (!integer || *integer < least || *integer > most) {
        throw mismatch(Text::tr("a whole number from %1 to %2")
                           .arg(QLocale().toString(qint64{least}), QLocale().toString(qint64{most})),
                       value);
    }
    return *integer;
}

std::uint32_t count(const QJsonValue& value, std::size_t least, std::size_t most) {
    return static_cast<std::uint32_t>(
        wholeNumber(value, static_cast<std::int64_t>(least), static_cast<std::int64_t>(most)));
}

std::uint64_t largeWholeNumber(const QJsonValue& value) {
    if (const std::optional<std::int64_t> integer = exactInteger(value); integer && *integer >= 0) {
        return static_cast<std::uint64_t>(*integer);
    }
    if (value.toDouble() >= static_cast<double>(std::numeric_limits<std::int64_t>::max())) {
        throw Refusal(Text::tr("a number this large would be rounded; put its digits in double quotes"));
    }
    const std::optional<std::uint64_t> parsed = integerIn<std::uint64_t>(value.toString().toStdString());
    if (!parsed) {
        throw mismatch(Text::tr("a whole number from 0 to 2^64 − 1"), value);
    }
    return *parsed;
}

Fields::Fields(const QJsonValue& value) : object_(value.toObject()) {
    if (!value.isObject()) {
        throw mismatch(Text::tr("an object in curly brackets"), value);
    }
}

void Fields::finish(const char* required) const {
    for (auto field = object_.begin(); found_ < object_.size() && field != object_.end(); ++field) {
        if (std::ranges::none_of(known_, [&](QLatin1String name) { return field.key() == name; })) {
            const QStringList names(known_.begin(), known_.end());
            throw Refusal(Text::tr("unknown field %1; the fields here are %2")
                              .arg(quote(field.key().toStdString()), names.join(u", ")));
        }
    }
    if (required != nullptr && !object_.contains(QLatin1String(required))) {
        throw Refusal(Text::tr("the field %1 is missing").arg(quote(required)));
    }
}

} // namespace ringlab::json
