#include "core/base/text.h"

#include "core/base/refusal.h"

#include <QLocale>

#include <algorithm>

namespace ringlab {
namespace {

bool isUnprintable(QChar character) {
    return character.category() == QChar::Other_Control || character.unicode() >= 0xFFFE;
}

bool isPrintableAscii(char byte) {
    return byte >= ' ' && byte <= '~';
}

} // namespace

QString grouped(std::uint64_t number) {
    return QLocale().toString(static_cast<qulonglong>(number));
}

QString quote(std::string_view utf8) {
    constexpr qsizetype longest = 60;
    QString text = toQString(utf8.substr(0, 4 * (longest + 1)));
    if (text.size() > longest) {
        text = text.left(text[longest].isLowSurrogate() ? longest - 1 : longest) + u'…';
    }
    std::replace_if(text.begin(), text.end(), isUnprintable, QChar(QChar::ReplacementCharacter));
    return Text::tr("“%1”").arg(text);
}

void checkPrintable(std::string_view utf8, std::size_t mostBytes) {
    if (utf8.size() > mostBytes) {
        throw Refusal(Text::tr("%1 is %2 bytes long; the limit is %3")
                          .arg(quote(utf8), grouped(utf8.size()), grouped(mostBytes)));
    }
    // It would be dropped from a saved file, and the text would hash differently.
    if (utf8.starts_with("\xEF\xBB\xBF")) {
        throw Refusal(Text::tr("%1 starts with an invisible byte-order mark").arg(quote(utf8)));
    }
    if (!std::ranges::all_of(utf8, isPrintableAscii) && std::ranges::any_of(toQString(utf8), isUnprintable)) {
        throw Refusal(
            Text::tr("%1 holds a control character, such as a tab or a line break").arg(quote(utf8)));
    }
}

} // namespace ringlab
