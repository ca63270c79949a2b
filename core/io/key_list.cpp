#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/io/import.h"
#include "core/io/text_table.h"

#include <algorithm>
#include <string_view>
#include <vector>

namespace ringlab {

namespace {

Import readKeyList(std::string_view utf8, const Rule& /*inForce*/) {
    const TextTable table(utf8, QStringLiteral("key"));
    std::vector<ListedKey> keys;
    std::size_t repeats = 0;
    std::size_t nextCount = limits::keys;
    Import found;
    found.notes = table.forEachRow([&](TextTable::Row& row) {
        checkPrintable(row[table.mainColumn()], limits::keyBytes);
        keys.push_back({std::move(row[table.mainColumn()])});
        // Repeats do not count toward the limit, but a file far past it is not read to its end.
        if (keys.size() > nextCount) {
            repeats += dropRepeats(keys);
            KeySet::checkSize(keys.size());
            nextCount = std::max(limits::keys, keys.size() * 3 / 2);
        }
    });
    repeats += dropRepeats(keys);
    if (repeats > 0) {
        found.notes << Text::tr("%Ln lines repeated a key; each key counts once.", nullptr,
                                static_cast<int>(repeats));
    }
    found.keys = KeySet(std::move(keys), 0);
    return found;
}

} // namespace

const TextKind keyList{QT_TRANSLATE_NOOP("Text", "Keys"), readKeyList};

} // namespace ringlab
