#pragma once

#include <QByteArray>
#include <QByteArrayList>

#include <string_view>

/// JSON put together in pieces. QJsonDocument would sort the fields and give every value its own line.
namespace ringlab::json {

QByteArray literal(std::string_view text);
/// The shortest digits that read back as the same number.
QByteArray literal(double number);

QByteArray field(const char* name, const QByteArray& value);

/// Items between brackets, on one line.
QByteArray inlineObject(const QByteArrayList& fields);
QByteArray inlineList(const QByteArrayList& items);

/// An item a line, for a list that is a field of the top object.
QByteArray tallList(const QByteArrayList& items);
/// The top object, a field a line.
QByteArray document(const QByteArrayList& fields);

} // namespace ringlab::json
