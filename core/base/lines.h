#pragma once

#include "core/base/refusal.h"
#include "core/base/text.h"

#include <algorithm>
#include <string_view>

namespace ringlab {

/// Calls visit(number, line) for each line, whatever its ends, until visit() returns false. A refusal gets
/// the line's number.
template <typename Visit>
void forEachLine(std::string_view text, const Visit& visit) {
    std::size_t number = 0;
    try {
        for (bool goesOn = true; goesOn && !text.empty();) {
            const auto length = static_cast<std::size_t>(
                std::ranges::find_if(text, [](char byte) { return byte == '\n' || byte == '\r'; }) -
                text.begin());
            goesOn = visit(++number, text.substr(0, length));
            text.remove_prefix(
                std::min(text.size(), length + (text.substr(length).starts_with("\r\n") ? 2 : 1)));
        }
    } catch (const Refusal& refusal) {
        throw refusal.at(Text::tr("line %1").arg(number));
    }
}

/// Without spaces, tabs and no-break spaces at its ends.
std::string_view trimmed(std::string_view text);

/// Whether a line starts like a shell's or redis-cli's prompt, or is the fence round a pasted block.
bool isPrompt(std::string_view line);

} // namespace ringlab
