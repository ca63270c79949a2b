#include "core/words/numbers.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace ringlab {

QString keysText(std::uint64_t count) {
    return Text::tr("%Ln keys", nullptr, plural(count));
}

QString databasesText(std::uint64_t count) {
    return Text::tr("%Ln [databases]", nullptr, plural(count));
}

QString percentText(double fraction) {
    const double percent = 100 * fraction;
    const double fromAnEnd = std::min(percent, 100 - percent);
    int decimals = 0;
    if (fromAnEnd > 1e-9 && (percent < 9.95 || percent > 99)) {
        decimals = std::max(1, static_cast<int>(std::ceil(-std::log10(1.05 * fromAnEnd))));
    }
    return Text::tr("%1%").arg(QLocale().toString(percent, 'f', decimals));
}

QString factorText(double factor) {
    return QLocale().toString(factor, factor < 1e6 ? 'f' : 'g', 2) + u'×';
}

QString scoreText(double score, std::size_t rivals) {
    return QLocale().toString(100 * score, 'f', rivals <= 20 ? 1 : rivals <= 200 ? 2 : 3);
}

QString weightText(double weight) {
    return QLocale().toString(weight, 'g', 10);
}

QString compactText(double number, bool evenBelowTenThousand) {
    if (number < (evenBelowTenThousand ? 1000 : 10'000)) {
        return grouped(static_cast<std::uint64_t>(std::llround(number)));
    }
    return number < 999'500 ? Text::tr("%1k", "thousands").arg(QLocale().toString(number / 1e3, 'g', 3))
                            : Text::tr("%1M", "millions").arg(QLocale().toString(number / 1e6, 'g', 3));
}

QString powerText(int base, int exponent) {
    QString text = QString::number(base);
    for (const QChar digit : QString::number(exponent)) {
        text.append(QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()]);
    }
    return text;
}

QString scientificText(double number, int digits) {
    const int exponent = static_cast<int>(std::log10(std::max(std::abs(number), 1.0)));
    const QString leading =
        QLocale().toString(number / std::pow(10, exponent), 'g', digits).replace(u'-', u'−');
    return exponent == 0 ? leading : leading + u'×' + powerText(10, exponent);
}

QString spaceSizeText(Space space) {
    for (const int bits : {32, 64}) {
        if (space == Space::ofBits(bits)) {
            return powerText(2, bits);
        }
    }
    return grouped(space.last() + 1);
}

QString scaleText(Position position) {
    QString digits = QString::number(position);
    const int exponent = static_cast<int>(digits.size()) - 1;
    while (digits.size() > 1 && digits.endsWith(u'0')) {
        digits.chop(1);
    }
    if (exponent < 6 || digits.size() + 3 > exponent) {
        return grouped(position);
    }
    if (digits.size() > 1) {
        digits.insert(1, QLocale().decimalPoint());
    }
    return digits + u'×' + powerText(10, exponent);
}

double roundStepAbove(double least) {
    const double magnitude = std::pow(10, std::floor(std::log10(std::max(least, 1.0))));
    for (const double multiple : {1, 2, 5}) {
        if (multiple * magnitude >= least) {
            return multiple * magnitude;
        }
    }
    return 10 * magnitude;
}

QString copiesText(std::uint64_t count) {
    return Text::tr("%Ln copies", nullptr, plural(count));
}

QString ordinalText(std::size_t number) {
    return QStringList{Text::tr("1st"), Text::tr("2nd"), Text::tr("3rd")}.value(
        static_cast<qsizetype>(number) - 1, Text::tr("%1th").arg(number));
}

QString bytesText(std::uint64_t bytes) {
    const bool isWholeMegabytes = bytes < 1'000'000'000 && bytes % 1'000'000 == 0;
    return bytes == 0 ? grouped(0)
                      : QLocale().formattedDataSize(static_cast<qint64>(bytes), isWholeMegabytes ? 0 : 1,
                                                    QLocale::DataSizeSIFormat);
}

} // namespace ringlab
