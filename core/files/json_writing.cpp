#include "core/files/json_writing.h"

#include "core/base/text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>

#include <cmath>

namespace ringlab::json {

QByteArray literal(std::string_view text) {
    const QByteArray list = QJsonDocument(QJsonArray{toQString(text)}).toJson(QJsonDocument::Compact);
    return list.mid(1, list.size() - 2);
}

QByteArray literal(double number) {
    return std::isfinite(number) ? QByteArray::number(number, 'g', QLocale::FloatingPointShortest) : "null";
}

QByteArray exact(const WideNumber& number) {
    const QByteArray digits = QByteArray::fromStdString(number.text());
    return std::abs(number.approximate()) >= 0x1p53 ? '"' + digits + '"' : digits;
}

QByteArray field(const char* name, const QByteArray& value) {
    return '"' + QByteArray(name) + "\": " + value;
}

QByteArray inlineObject(const QByteArrayList& fields) {
    return '{' + fields.join(", ") + '}';
}

QByteArray inlineList(const QByteArrayList& items) {
    return '[' + items.join(", ") + ']';
}

QByteArray tallList(const QByteArrayList& items) {
    return items.isEmpty() ? QByteArray("[]") : "[\n    " + items.join(",\n    ") + "\n  ]";
}

QByteArray tallList(const QJsonArray& strings) {
    return QJsonDocument(strings).toJson(QJsonDocument::Indented).chopped(2) + "  ]";
}

QByteArray document(const QByteArrayList& fields) {
    return "{\n  " + fields.join(",\n  ") + "\n}\n";
}

} // namespace ringlab::json
