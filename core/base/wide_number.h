#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace ringlab {

/// A signed whole number of up to 160 bits: the hashes and tokens of real systems.
class WideNumber {
public:
    constexpr WideNumber() = default;
    constexpr WideNumber(std::uint64_t magnitude)
        : limbs_{0, 0, 0, static_cast<std::uint32_t>(magnitude >> 32),
                 static_cast<std::uint32_t>(magnitude)} {}
    static WideNumber ofSigned(std::int64_t number);
    /// Up to 20 bytes, the most significant first.
    static WideNumber ofBytes(std::string_view bytes);
    /// Decimal digits, after a minus sign if any.
    static std::optional<WideNumber> parse(std::string_view text);

    std::string text() const;
    double approximate() const;
    bool isNegative() const { return isNegative_; }
    /// The 64 bits of the magnitude from this one up.
    std::uint64_t bitsFrom(int lowest) const {
        const auto limb = [&](int fromLowest) -> std::uint64_t {
            const int index = 4 - lowest / 32 - fromLowest;
            return index < 0 ? 0 : limbs_[static_cast<std::size_t>(index)];
        };
        const int shift = lowest % 32;
        return (limb(0) | limb(1) << 32) >> shift | limb(2) << 32 << (32 - shift);
    }
    WideNumber shiftedUp(int bits) const;
    WideNumber next() const { return stepped(!isNegative_); }
    WideNumber previous() const;

    bool operator==(const WideNumber&) const = default;
    std::strong_ordering operator<=>(const WideNumber& other) const;

private:
    /// Sets the magnitude to magnitude × factor + addend, and says whether that fits.
    bool scale(std::uint32_t factor, std::uint32_t addend);
    WideNumber stepped(bool awayFromZero) const;

    /// The most significant first.
    std::array<std::uint32_t, 5> limbs_{};
    bool isNegative_ = false;
};

} // namespace ringlab
