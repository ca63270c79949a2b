#include "core/io/opening.h"

#include "core/base/number_text.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/io/file_io.h"
#include "core/io/homework_file.h"
#include "core/io/scenario_file.h"

#include <QByteArrayList>
#include <QtEndian>

#include <zlib.h>

namespace ringlab {
namespace {

constexpr auto forAddresses = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

Refusal damagedOpening() {
    return Refusal(Text::tr("part of it is missing or damaged; ask for it again"));
}

/// Qt's own qUncompress() takes the stated size as a hint, and would unpack a bomb.
QByteArray unpacked(const QByteArray& packed) {
    constexpr qsizetype header = 4;
    if (packed.size() <= header) {
        throw damagedOpening();
    }
    uLongf size = qFromBigEndian<quint32>(packed.constData());
    checkFileSize(static_cast<std::uint64_t>(size));
    QByteArray bytes(static_cast<qsizetype>(size), Qt::Uninitialized);
    if (uncompress(reinterpret_cast<Bytef*>(bytes.data()), &size,
                   reinterpret_cast<const Bytef*>(packed.constData() + header),
                   static_cast<uLong>(packed.size() - header)) != Z_OK ||
        std::cmp_not_equal(size, bytes.size())) {
        throw damagedOpening();
    }
    return bytes;
}

} // namespace

QByteArray formatOpening(const Opening& opening) {
    QByteArrayList fields;
    if (!opening.lesson.isEmpty()) {
        fields << "lesson=" + opening.lesson.toUtf8().toPercentEncoding();
    }
    if (opening.step) {
        fields << "step=" + QByteArray::number(static_cast<qulonglong>(*opening.step));
    }
    if (opening.scenario) {
        fields << "scenario=" + qCompress(formatScenario(*opening.scenario)).toBase64(forAddresses);
    }
    if (opening.homework) {
        fields << "homework=" + formatHomework(*opening.homework).toBase64(forAddresses);
    }
    return fields.join('&');
}

Opening parseOpening(const QByteArray& text) {
    Opening opening;
    for (const QByteArray& field : text.split('&')) {
        const QByteArray value = QByteArray::fromPercentEncoding(field.mid(field.indexOf('=') + 1));
        if (field.startsWith("lesson=")) {
            opening.lesson = QString::fromUtf8(value);
        } else if (field.startsWith("step=")) {
            opening.step = integerIn<std::size_t>(viewOf(value));
            if (!opening.step) {
                throw Refusal(Text::tr("the step must be a whole number, not %1").arg(quote(viewOf(value))));
            }
        } else if (field.startsWith("homework=")) {
            opening.homework = parseHomework(QByteArray::fromBase64(value, forAddresses));
        } else if (field.startsWith("scenario=")) {
            if (opening.scenario) {
                throw damagedOpening();
            }
            opening.scenario = parseScenario(unpacked(QByteArray::fromBase64(value, forAddresses)));
        }
    }
    return opening;
}

QByteArray pageOpeningOn(QByteArray page, const Opening& opening) {
    constexpr QByteArrayView tag = R"(<script id="opening" type="text/plain">)";
    const qsizetype found = page.indexOf(tag);
    const qsizetype end = found < 0 ? -1 : page.indexOf("</script>", found);
    if (end < 0) {
        throw Refusal(Text::tr("ringlab.html is not Ringlab’s web page"));
    }
    const qsizetype begin = found + tag.size();
    return page.replace(begin, end - begin, formatOpening(opening));
}

} // namespace ringlab
