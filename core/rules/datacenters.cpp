#include "core/rules/datacenters.h"

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"

#include <QStringList>

#include <string>

namespace ringlab {

CopiesByDatacenter parseDatacenters(const QString& text) {
    CopiesByDatacenter datacenters;
    for (const QString& entry : text.trimmed().split(u',', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        const uint copies = entry.section(u':', -1).toUInt(&isNumber);
        if (!isNumber || copies > limits::nodes || !entry.contains(u':')) {
            throw Refusal(Text::tr("%1 is not a datacenter with its copies, like dc1:3")
                              .arg(quote(entry.trimmed().toStdString())));
        }
        const std::string name = entry.section(u':', 0, -2).trimmed().toStdString();
        checkPrintable(name, limits::nameBytes);
        datacenters[name] = copies;
    }
    return datacenters;
}

QString formatDatacenters(const CopiesByDatacenter& datacenters) {
    QStringList entries;
    for (const auto& [name, copies] : datacenters) {
        entries.append(QStringLiteral("%1:%2").arg(toQString(name), QString::number(copies)));
    }
    return entries.join(u", ");
}

} // namespace ringlab
