#include "core/base/wide_number.h"

#include <algorithm>

namespace ringlab {

WideNumber WideNumber::ofSigned(std::int64_t number) {
    const auto bits = static_cast<std::uint64_t>(number);
    WideNumber wide(number < 0 ? 0 - bits : bits);
    wide.isNegative_ = number < 0;
    return wide;
}

WideNumber WideNumber::ofBytes(std::string_view bytes) {
    WideNumber wide;
    std::size_t place = 4 * wide.limbs_.size() - bytes.size();
    for (const char byte : bytes) {
        std::uint32_t& limb = wide.limbs_[place++ / 4];
        limb = limb << 8 | static_cast<unsigned char>(byte);
    }
    return wide;
}

std::optional<WideNumber> WideNumber::parse(std::string_view text) {
    const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
    WideNumber wide;
    for (const char digit : digits) {
        if (digit < '0' || digit > '9' || !wide.scale(10, static_cast<std::uint32_t>(digit - '0'))) {
            return std::nullopt;
        }
    }
    wide.isNegative_ = digits.size() < text.size() && wide != WideNumber();
    return digits.empty() ? std::nullopt : std::optional(wide);
}

bool WideNumber::scale(std::uint32_t factor, std::uint32_t addend) {
    std::uint64_t carry = addend;
    for (std::size_t index = limbs_.size(); index-- > 0;) {
        carry += std::uint64_t{limbs_[index]} * factor;
        limbs_[index] = static_cast<std::uint32_t>(carry);
        carry >>= 32;
    }
    return carry == 0;
}

std::string WideNumber::text() const {
    constexpr std::uint64_t nineDigits = 1'000'000'000;
    std::string digits;
    WideNumber rest = *this;
    while (rest.bitsFrom(64) != 0 || rest.bitsFrom(128) != 0) {
        std::uint64_t remainder = 0;
        for (std::uint32_t& limb : rest.limbs_) {
            remainder = remainder << 32 | limb;
            limb = static_cast<std::uint32_t>(remainder / nineDigits);
            remainder %= nineDigits;
        }
        digits.insert(0, std::to_string(nineDigits + remainder), 1);
    }
    return (isNegative_ ? "-" : "") + std::to_string(rest.bitsFrom(0)) + digits;
}

double WideNumber::approximate() const {
    double magnitude = 0;
    for (const std::uint32_t limb : limbs_) {
        magnitude = magnitude * 0x1p32 + limb;
    }
    return isNegative_ ? -magnitude : magnitude;
}

WideNumber WideNumber::shiftedUp(int bits) const {
    WideNumber wide = *this;
    for (; bits > 0; bits -= 31) {
        wide.scale(1U << std::min(bits, 31), 0);
    }
    return wide;
}

WideNumber WideNumber::stepped(bool awayFromZero) const {
    WideNumber wide = *this;
    for (std::size_t index = limbs_.size(); index-- > 0;) {
        if (awayFromZero ? ++wide.limbs_[index] != 0 : wide.limbs_[index]-- != 0) {
            break;
        }
    }
    wide.isNegative_ = isNegative_ && wide.limbs_ != WideNumber().limbs_;
    return wide;
}

WideNumber WideNumber::previous() const {
    return *this == WideNumber() ? ofSigned(-1) : stepped(isNegative_);
}

std::strong_ordering WideNumber::operator<=>(const WideNumber& other) const {
    if (isNegative_ != other.isNegative_) {
        return isNegative_ ? std::strong_ordering::less : std::strong_ordering::greater;
    }
    // Older libc++ has no three-way comparison of arrays.
    if (limbs_ == other.limbs_) {
        return std::strong_ordering::equal;
    }
    return (limbs_ < other.limbs_) != isNegative_ ? std::strong_ordering::less
                                                  : std::strong_ordering::greater;
}

} // namespace ringlab
