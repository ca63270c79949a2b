#pragma once

#include "core/base/text.h"
#include "core/hash/space.h"

#include <QString>

namespace ringlab {

/// For the count that picks a sentence's plural form.
inline int plural(std::uint64_t count) {
    return static_cast<int>(count);
}

QString keysText(std::uint64_t count);
QString copiesText(std::uint64_t count);
QString databasesText(std::uint64_t count);

/// Never rounds "some" to 0% or "nearly all" to 100%.
QString percentText(double fraction);
/// "1.72×"
QString factorText(double factor);
/// A score from 0 to 1 as one out of 100, with the decimals that it takes to tell the best of so many apart.
QString scoreText(double score, std::size_t rivals);
QString weightText(double weight);
/// "12 GB"
QString bytesText(std::uint64_t bytes);
/// "1st", "2nd"
QString ordinalText(std::size_t number);
/// 12,400 as "12.4k", for where there is little room.
QString compactText(double number, bool evenBelowTenThousand = false);

QString powerText(int base, int exponent);
/// "−4.6×10¹⁸", with up to so many digits.
QString scientificText(double number, int digits);
/// "2³²" or "360".
QString spaceSizeText(Space space);
/// A round position on the ring's scale: "250" or "1.5×10⁹".
QString scaleText(Position position);

/// The first of 1, 2, 5, 10, 20, … that is at least this large.
double roundStepAbove(double least);

} // namespace ringlab
