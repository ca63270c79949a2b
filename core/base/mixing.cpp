#include "core/base/mixing.h"

#include <array>
#include <cmath>
#include <cstring>
#include <type_traits>

namespace ringlab {

void mixBytes(std::span<std::uint8_t> target, const std::uint8_t* from, const std::uint8_t* to, double part) {
    const auto weight = static_cast<std::uint16_t>(std::lround(256 * part));
    const auto rest = static_cast<std::uint16_t>(256 - weight);
    if (from == to || weight == 0 || rest == 0) {
        std::memmove(target.data(), weight == 0 ? from : to, target.size());
        return;
    }
    // Pairs of bytes in a block of a fixed size, which compilers turn into vector instructions.
    using Block = std::array<std::uint16_t, 8>;
    const auto mixAt = [=](std::size_t offset, auto length) {
        Block one{};
        Block other{};
        std::memcpy(one.data(), from + offset, length);
        std::memcpy(other.data(), to + offset, length);
        for (std::size_t pair = 0; pair < one.size(); ++pair) {
            const auto low =
                static_cast<std::uint16_t>((one[pair] & 0xFF) * rest + (other[pair] & 0xFF) * weight);
            const auto high =
                static_cast<std::uint16_t>((one[pair] >> 8) * rest + (other[pair] >> 8) * weight);
            one[pair] = static_cast<std::uint16_t>(low >> 8 | (high & 0xFF00));
        }
        std::memcpy(target.data() + offset, one.data(), length);
    };
    std::size_t offset = 0;
    for (; offset + sizeof(Block) <= target.size(); offset += sizeof(Block)) {
        mixAt(offset, std::integral_constant<std::size_t, sizeof(Block)>());
    }
    mixAt(offset, target.size() - offset);
}

} // namespace ringlab
