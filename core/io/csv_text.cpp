#include "core/io/csv_text.h"

#include <csv.h>

#include <algorithm>

namespace ringlab {

bool isAscii(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return static_cast<unsigned char>(byte) < 0x80; });
}

void appendCsvText(std::string& row, std::string_view text) {
    std::string guarded;
    if (text.substr(0, 1).find_first_of("=+-@'") == 0) {
        guarded.append("'").append(text);
        text = guarded;
    }
    const std::size_t begin = row.size();
    row.resize(begin + 2 * text.size() + 2);
    row.resize(begin + csv_write(row.data() + begin, row.size() - begin, text.data(), text.size()));
}

QByteArray csvFile(std::string_view rows) {
    return QByteArray(isAscii(rows) ? "" : byteOrderMark).append(QByteArrayView(rows));
}

} // namespace ringlab
