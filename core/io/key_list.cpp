#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/columns.h"
#include "core/io/import.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <string_view>
#include <vector>

namespace ringlab {

namespace {

/// The bytes in the unit with which a text ends, as in "5 GB" or "size (MiB)".
std::optional<double> unitOf(const QString& text) {
    static const QRegularExpression unit(QStringLiteral(R"((?<!\pL)(?:([kmgt])(i?)b?|b|bytes)[)\]]?$)"),
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = unit.match(text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return match.capturedView(1).isEmpty()
               ? 1
               : std::pow(match.capturedView(2).isEmpty() ? 1000 : 1024,
                          1 + QStringView(u"kmgt").indexOf(match.captured(1).toLower()));
}

double readAmount(const Columns& columns, std::string_view cell, double usualUnit, bool mayHaveUnit) {
    const std::size_t digits =
        mayHaveUnit && cell.back() > '9' ? cell.find_last_of("0123456789") + 1 : cell.size();
    const std::optional<double> unit =
        digits == cell.size() ? usualUnit : unitOf(toQString(cell.substr(digits)).trimmed());
    const std::optional<double> number = columns.number(cell.substr(0, digits));
    if (!number || !unit || *number * *unit > limits::keyAmount) {
        throw Refusal(
            Text::tr("%1 is not a number from 0 to %2").arg(quote(cell), grouped(limits::keyAmount)));
    }
    return *number * *unit;
}

ListedKey readRow(const Columns& columns, const TextTable::Row& row, double sizeUnit) {
    ListedKey key{std::string(columns.cell(row, ColumnRole::Key))};
    checkPrintable(key.name, limits::keyBytes);
    if (const std::string_view cell = columns.cell(row, ColumnRole::Pin); !cell.empty()) {
        key.pinned = wholeNumberOf(cell);
        if (!key.pinned) {
            throw Refusal(Text::tr("%1 is not a whole number").arg(quote(cell)));
        }
    }
    if (const std::string_view cell = columns.cell(row, ColumnRole::Size); !cell.empty()) {
        key.size = std::round(readAmount(columns, cell, sizeUnit, true));
    }
    if (const std::string_view cell = columns.cell(row, ColumnRole::Requests); !cell.empty()) {
        key.requests = readAmount(columns, cell, 1, false);
    }
    return key;
}

Import readKeyList(std::string_view utf8, const Reading& reading) {
    const Columns columns(utf8, keyList, reading);
    const double sizeUnit = unitOf(columns.heading(ColumnRole::Size)).value_or(1);
    std::vector<ListedKey> keys;
    keys.reserve(std::min(limits::keys, static_cast<std::size_t>(std::ranges::count(utf8, '\n')) + 1));
    std::size_t repeats = 0;
    std::size_t nextCount = limits::keys;
    Import found;
    found.notes = columns.forEachRow([&](const TextTable::Row& row) {
        keys.push_back(readRow(columns, row, sizeUnit));
        // Repeats do not count toward the limit, but a file far past it is not read to its end.
        if (keys.size() > nextCount) {
            repeats += dropRepeats(keys);
            KeySet::checkSize(keys.size());
            nextCount = std::max(limits::keys, keys.size() * 3 / 2);
        }
    });
    const std::size_t lines = keys.size();
    found.keys = KeySet::withoutRepeats(std::move(keys));
    repeats += lines - found.keys.size();
    if (repeats > 0) {
        found.notes << Text::tr("%Ln lines repeated a key; each key counts once.", nullptr,
                                static_cast<int>(repeats));
    }

    return found;
}

} // namespace

const TextKind keyList{QT_TRANSLATE_NOOP("Text", "Keys"),
                       readKeyList,
                       nullptr,
                       {ColumnRole::Key, ColumnRole::Pin, ColumnRole::Size, ColumnRole::Requests}};

} // namespace ringlab
