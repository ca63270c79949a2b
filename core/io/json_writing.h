#pragma once

#include "core/base/wide_number.h"

#include <QByteArray>
#include <QByteArrayList>

#include <functional>
#include <string_view>
#include <vector>

/// JSON put together in pieces. QJsonDocument would sort the fields and give every value its own line.
namespace ringlab::json {

QByteArray literal(std::string_view text);
/// The shortest digits that read back as the same number.
QByteArray literal(double number);

/// A number, or a string of its digits where JSON readers would round it.
QByteArray exact(const WideNumber& number);

QByteArray field(const char* name, const QByteArray& value);

template <typename Item, typename Format>
QByteArrayList formatEach(const std::vector<Item>& items, Format format) {
    QByteArrayList formatted;
    formatted.reserve(static_cast<qsizetype>(items.size()));
    for (const Item& item : items) {
        formatted.append(format(item));
    }
    return formatted;
}

/// Items between brackets, on one line.
QByteArray inlineObject(const QByteArrayList& fields);
QByteArray inlineList(const QByteArrayList& items);

/// An item a line, for a list that is a field of the top object.
QByteArray tallList(const QByteArrayList& items);
/// The same for strings, of which there is at least one and may be millions.
QByteArray tallList(std::size_t count, const std::function<std::string_view(std::size_t)>& stringAt);

/// The top object, a field a line.
QByteArray document(const QByteArrayList& fields);

} // namespace ringlab::json
