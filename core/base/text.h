#pragma once

#include <QCoreApplication>
#include <QString>

#include <cstdint>
#include <string_view>

namespace ringlab {

/// The one translation context. Always fill placeholders with a single arg() call: a name may hold "%2".
struct Text {
#ifdef RINGLAB_ONLY_FOR_LUPDATE
    Q_DECLARE_TR_FUNCTIONS(Text)
#endif

    /// A word in square brackets, such as [databases], becomes that form of the noun in use. In a
    /// translation, [activa/activo] picks the first for a feminine noun and the second for a masculine one.
    static QString tr(const char* source, const char* comment = nullptr, int count = -1);
};

/// What the user calls the machines.
enum class Noun { Databases, Nodes, Servers, Caches };

/// Like the language, it holds for all text from now on. No other thread may be making text meanwhile.
void useNoun(Noun noun);
Noun nounInUse();

inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

/// A whole number with the language's digit grouping.
QString grouped(std::uint64_t number);

/// A user's text in quotation marks, shortened and made printable for a message.
QString quote(std::string_view utf8);

/// Refuses text that is too long or holds a character that no label, table or SVG can show.
void checkPrintable(std::string_view utf8, std::size_t mostBytes);

} // namespace ringlab
