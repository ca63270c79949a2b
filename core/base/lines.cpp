#include "core/base/lines.h"

#include <QRegularExpression>

#include <utility>

namespace ringlab {

std::string_view trimmed(std::string_view text) {
    const auto isPlain = [](char byte) { return byte > ' ' && byte <= '~'; };
    if (text.empty() || (isPlain(text.front()) && isPlain(text.back()))) {
        return text;
    }
    for (std::size_t before = 0; std::exchange(before, text.size()) != text.size();) {
        // Files that were joined have a byte-order mark at each seam.
        for (const std::string_view space : {" ", "\t", "\xC2\xA0", "\xEF\xBB\xBF"}) {
            text.remove_prefix(text.starts_with(space) ? space.size() : 0);
            text.remove_suffix(text.ends_with(space) ? space.size() : 0);
        }
    }
    return text;
}

bool isPrompt(std::string_view line) {
    static const QRegularExpression prompt(QStringLiteral(
        R"(^```\w*$|^(\(\S+\) )?([$❯]|(PS )?[A-Z]:\\[^>]*>|PS [^>]*>|\[?[\w.-]+@[\w.-]+[: ][^$#%]*[$#%]|[\w.-]+:\d+(\[\d+\])?>|(/\S*|~) [#$]|\w*sh-[\d.]+[#$]|I have no name!@\S+[#$]|cqlsh\S*>|mysql>|sqlite>|\w+[=-][#>])( |$))"));
    return prompt.match(toQString(line.substr(0, 300))).hasMatch();
}

} // namespace ringlab
