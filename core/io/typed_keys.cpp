#include "core/io/typed_keys.h"

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"

#include <QHash>
#include <QSet>

namespace ringlab {

QString formatTypedKeys(const KeySet& keys) {
    QString text;
    for (const ListedKey& key : keys.listed()) {
        text.append(toQString(key.name)).append(u'\n');
    }
    return text;
}

TypedKeys parseTypedKeys(const QString& text, const KeySet& previous, std::size_t generated) {
    QHash<QString, ListedKey> known;
    for (const ListedKey& key : previous.listed()) {
        known.insert(toQString(key.name), key);
    }
    TypedKeys typed;
    std::vector<ListedKey> listed;
    QSet<QString> seen;
    std::size_t lineNumber = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        ++lineNumber;
        QString name = line.toString();
        if (!known.contains(name)) {
            name = name.trimmed();
            if (name.isEmpty()) {
                continue;
            }
        }
        if (seen.contains(name)) {
            typed.repeats += name.isEmpty() ? 0 : 1;
            continue;
        }
        seen.insert(name);
        listed.push_back(known.value(name, {name.toStdString()}));
        try {
            checkPrintable(listed.back().name, limits::keyBytes);
        } catch (const Refusal& refusal) {
            throw refusal.at(Text::tr("line %1").arg(lineNumber));
        }
    }
    typed.keys = KeySet(std::move(listed), generated, previous.names());
    return typed;
}

} // namespace ringlab
