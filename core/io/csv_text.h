#pragma once

#include <QByteArray>

#include <string>
#include <string_view>

namespace ringlab {

/// Excel reads a file without this in the system's legacy encoding, which is right only for ASCII.
inline constexpr const char* byteOrderMark = "\xEF\xBB\xBF";
bool isAscii(std::string_view text);

/// Whole rows as a file that Excel reads rightly.
QByteArray csvFile(std::string_view rows);

/// Appends text as a quoted cell that a spreadsheet will not take for a formula.
void appendCsvText(std::string& row, std::string_view text);

} // namespace ringlab
