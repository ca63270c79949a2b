#pragma once

#include <string>
#include <string_view>

namespace ringlab {

/// Excel reads a file without this in the system's legacy encoding, which is right only for ASCII.
inline constexpr const char* byteOrderMark = "\xEF\xBB\xBF";
bool isAscii(std::string_view text);

/// Appends text as a quoted cell that a spreadsheet will not take for a formula.
void appendCsvText(std::string& row, std::string_view text);

} // namespace ringlab
