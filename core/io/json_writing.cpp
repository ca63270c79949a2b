#include "core/io/json_writing.h"

#include "core/base/text.h"
#include "core/base/threads.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>

#include <cmath>

namespace ringlab::json {

QByteArray literal(std::string_view text) {
    // Most names need no escaping, and a report can have millions of them.
    if (std::ranges::all_of(
            text, [](char byte) { return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\'; })) {
        return QByteArray(1, '"').append(QByteArrayView(text)).append('"');
    }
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

QByteArray tallList(std::size_t count, const std::function<std::string_view(std::size_t)>& stringAt) {
    constexpr std::size_t blockSize = 4096;
    std::vector<QByteArray> blocks((count + blockSize - 1) / blockSize);
    inParallel(count, blockSize, [&](std::size_t begin, std::size_t end) {
        QJsonArray strings;
        for (std::size_t index = begin; index < end; ++index) {
            strings.append(toQString(stringAt(index)));
        }
        const QByteArray list = QJsonDocument(strings).toJson(QJsonDocument::Indented).trimmed();
        blocks[begin / blockSize] = list.sliced(1, list.size() - 2).trimmed();
    });
    return tallList(QByteArrayList(blocks.begin(), blocks.end()));
}

QByteArray document(const QByteArrayList& fields) {
    // A field can have hundreds of megabytes, so each is copied only once.
    QByteArrayList parts{"{"};
    for (const QByteArray& one : fields) {
        parts << (parts.size() == 1 ? "\n  " : ",\n  ") << one;
    }
    return (parts << "\n}\n").join();
}

} // namespace ringlab::json
