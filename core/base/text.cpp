#include "core/base/text.h"

#include "core/base/refusal.h"

#include <QLocale>

#include <algorithm>
#include <array>

namespace ringlab {
namespace {

bool isUnprintable(QChar character) {
    return character.category() == QChar::Other_Control || character.unicode() >= 0xFFFE;
}

bool isPrintableAscii(char byte) {
    return byte >= ' ' && byte <= '~';
}

Noun currentNoun = Noun::Databases;

QStringList formsOf(Noun noun) {
    //: The gender, f or m, and then every form that the translations put in square brackets, in the same
    //: order for all four nouns. A + tells apart two forms that are spelt alike.
    static constexpr std::array lists{
        QT_TRANSLATE_NOOP("Text", "m|database|databases"), QT_TRANSLATE_NOOP("Text", "m|node|nodes"),
        QT_TRANSLATE_NOOP("Text", "m|server|servers"), QT_TRANSLATE_NOOP("Text", "m|cache|caches")};
    return QCoreApplication::translate("Text", lists[static_cast<std::size_t>(noun)]).split(u'|');
}

} // namespace

QString Text::tr(const char* source, const char* comment, int count) {
    QString text = QCoreApplication::translate("Text", source, comment, count);
    if (!text.contains(u'[')) {
        return text;
    }
    const QStringList written = formsOf(Noun::Databases);
    const QStringList wanted = formsOf(currentNoun);
    for (qsizetype open = text.indexOf(u'['); open >= 0 && text.indexOf(u']', open) > 0;
         open = text.indexOf(u'[', open + 1)) {
        const qsizetype length = text.indexOf(u']', open) - open + 1;
        const QString inside = text.mid(open + 1, length - 2);
        if (inside.contains(u'/')) {
            const int choice = wanted.front() == u"f" ? 0 : 1;
            text.replace(open--, length, inside.section(u'/', choice, choice));
        } else if (const qsizetype form = written.indexOf(inside.toLower()); form > 0) {
            QString word = wanted.value(form).remove(u'+');
            text.replace(open, length,
                         inside.front().isUpper() ? word.replace(0, 1, word.front().toUpper()) : word);
        }
    }
    return text;
}

void useNoun(Noun noun) {
    currentNoun = noun;
}

Noun nounInUse() {
    return currentNoun;
}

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
