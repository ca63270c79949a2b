#pragma once

#include <bit>
#include <cstdint>
#include <limits>

namespace ringlab {

using Position = std::uint64_t;

/// The positions of a ring, 0 to last(). Kept as the last position because 2^64 does not fit a word.
class Space {
public:
    static constexpr Space ofSize(std::uint64_t size) { return Space(size - 1); }
    static constexpr Space ofBits(int bits) {
        return Space(std::numeric_limits<Position>::max() >> (64 - bits));
    }

    constexpr Position last() const { return last_; }
    double size() const { return static_cast<double>(last_) + 1; }

    /// floor(fraction × size ÷ 2^64), exactly.
    Position scale(std::uint64_t fraction) const {
        return isPowerOfTwo() && last_ > 0 ? fraction >> std::countl_zero(last_)
                                           : scaleByMultiplying(fraction);
    }

    /// floor(index × size ÷ count), exactly, for index < count < 2^32.
    Position evenlySpaced(std::uint64_t index, std::uint64_t count) const;

    /// The inverse: of count stretches that start at evenlySpaced(), the one that holds a position.
    std::uint64_t stretchOf(Position position, std::uint64_t count) const;

    /// Arithmetic round the ring. The operands are positions, except that of remainderOf().
    Position remainderOf(std::uint64_t number) const {
        return number <= last_ ? number : number % (last_ + 1);
    }
    Position plus(Position one, Position other) const {
        return other > last_ - one ? other - (last_ - one) - 1 : one + other;
    }
    Position minus(Position one,
                   Position other) const { // A mask, because a branch on hashes could not be guessed.
        return one - other + ((last_ + 1) & (Position{0} - static_cast<Position>(one < other)));
    }
    Position times(Position one, Position other) const;
    bool isPowerOfTwo() const { return (last_ & (last_ + 1)) == 0; }

    /// How far round the ring a position lies, from 0 to 1.
    double turnOf(Position position) const { return static_cast<double>(position) / size(); }

    /// The position nearest to a turn, wrapping round.
    Position nearest(double turn) const;

    bool operator==(const Space&) const = default;

private:
    explicit constexpr Space(Position last) : last_(last) {}
    Position scaleByMultiplying(std::uint64_t fraction) const;

    Position last_;
};

} // namespace ringlab
