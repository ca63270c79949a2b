#include "core/hash/space.h"

#include <algorithm>
#include <cmath>

namespace ringlab {
namespace {

// The top half of a 128-bit product, without a compiler's own 128-bit type.
std::uint64_t multiplyHigh(std::uint64_t left, std::uint64_t right) {
    constexpr std::uint64_t lowHalf = 0xFFFF'FFFF;
    const std::uint64_t lowProduct = (left & lowHalf) * (right & lowHalf);
    const std::uint64_t firstCross = (left >> 32) * (right & lowHalf) + (lowProduct >> 32);
    const std::uint64_t secondCross = (left & lowHalf) * (right >> 32) + (firstCross & lowHalf);
    return (left >> 32) * (right >> 32) + (firstCross >> 32) + (secondCross >> 32);
}

} // namespace

Position Space::scaleByMultiplying(std::uint64_t fraction) const {
    return multiplyHigh(fraction, last_ + 1);
}

Position Space::evenlySpaced(std::uint64_t index, std::uint64_t count) const {
    return last_ / count * index + (last_ % count + 1) * index / count;
}

std::uint64_t Space::stretchOf(Position position, std::uint64_t count) const {
    // Floating point comes within one stretch of the answer; whole numbers settle it.
    auto index = std::min(
        count - 1,
        static_cast<std::uint64_t>((turnOf(position) + 1 / size()) * static_cast<double>(count)) + 1);
    while (evenlySpaced(index, count) > position) {
        --index;
    }
    return index;
}

Position Space::nearest(double turn) const {
    const double position = std::round((turn - std::floor(turn)) * size());
    return position >= size() ? 0 : static_cast<Position>(position);
}

Position Space::times(Position one, Position other) const {
    if ((one | other) >> 32 == 0 || isPowerOfTwo()) {
        return remainderOf(one * other);
    }
    Position product = 0;
    for (; other != 0; other >>= 1, one = plus(one, one)) {
        product = (other & 1) != 0 ? plus(product, one) : product;
    }
    return product;
}

} // namespace ringlab
