#pragma once

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/model/vocabulary.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QStringList>

#include <cstdint>
#include <string>
#include <vector>

/// Strict reading of hand-written JSON. Each function refuses what it cannot take exactly.
namespace ringlab::json {

QJsonObject parse(const QByteArray& utf8);

/// "This must be <wanted>, not <value>".
Refusal mismatch(const QString& wanted, const QJsonValue& value);

std::string text(const QJsonValue& value);
bool flag(const QJsonValue& value);
double number(const QJsonValue& value);
std::int64_t wholeNumber(const QJsonValue& value, std::int64_t least, std::int64_t most);
std::uint32_t count(const QJsonValue& value, std::size_t least, std::size_t most);
/// A number or a string of digits, up to 2^64 - 1.
std::uint64_t largeWholeNumber(const QJsonValue& value);

/// The one of some items whose word is given.
template <typename Items, typename WordOf>
auto oneOf(const QJsonValue& value, const Items& items, WordOf wordOf) {
    QStringList allowed;
    for (const auto& item : items) {
        allowed.append(toQString(std::invoke(wordOf, item)));
        if (value.toString() == allowed.back()) {
            return item;
        }
    }
    throw mismatch(Text::tr("one of %1").arg(allowed.join(u", ")), value);
}

template <typename Choice>
Choice choice(const QJsonValue& value) {
    return oneOf(value, wordsFor(Choice{}), &Word<Choice>::text).choice;
}

/// Reads every item of a list. A refusal is prefixed with place, whose %1 is the item's number from 1.
template <typename Item, typename Read>
std::vector<Item> list(const QJsonValue& value, std::size_t most, const QString& place, const Read& read) {
    if (!value.isArray()) {
        throw mismatch(Text::tr("a list in square brackets"), value);
    }
    const QJsonArray array = value.toArray();
    const auto count = static_cast<std::size_t>(array.size());
    if (count > most) {
        throw Refusal(Text::tr("has %1 items; the limit is %2").arg(grouped(count), grouped(most)));
    }
    std::vector<Item> items;
    items.reserve(count);
    try {
        for (const auto& item : array) {
            items.push_back(read(item));
        }
    } catch (const Refusal& refusal) {
        throw refusal.at(place.arg(items.size() + 1));
    }
    return items;
}

/// An object whose fields are asked for by name. Those that nobody asked for are misspelt.
class Fields {
public:
    explicit Fields(const QJsonValue& value);

    /// Calls take(value) if the field is there, and says whether it is.
    template <typename Read>
    bool read(const char* name, Read take) {
        known_.emplace_back(name);
        const QJsonValue value = object_.value(known_.back());
        if (value.isUndefined()) {
            return false;
        }
        ++found_;
        try {
            take(value);
        } catch (const Refusal& refusal) {
            throw refusal.at(known_.back());
        }
        return true;
    }

    /// Call after the last read(). It also refuses the absence of a required field, if one is named.
    void finish(const char* required = nullptr) const;

private:
    QJsonObject object_;
    std::vector<QLatin1String> known_;
    qsizetype found_ = 0;
};

} // namespace ringlab::json
