#include "core/hash/murmur.h"

#include <QtEndian>

#include <array>
#include <bit>

namespace ringlab {
namespace {

constexpr std::uint64_t firstFactor = 0x87C37B91114253D5;
constexpr std::uint64_t secondFactor = 0x4CF5AD432745937F;

std::uint64_t finished(std::uint64_t half) {
    half = (half ^ half >> 33) * 0xFF51AFD7ED558CCD;
    half = (half ^ half >> 33) * 0xC4CEB9FE1A85EC53;
    return half ^ half >> 33;
}

} // namespace

std::uint64_t murmur3Of(std::string_view key, TailBytes tailBytes) {
    const auto mixFirst = [](std::uint64_t word) { return std::rotl(word * firstFactor, 31) * secondFactor; };
    const auto mixSecond = [](std::uint64_t word) {
        return std::rotl(word * secondFactor, 33) * firstFactor;
    };
    const std::size_t length = key.size();
    std::uint64_t first = 0;
    std::uint64_t second = 0;
    for (; key.size() >= 16; key.remove_prefix(16)) {
        first = 5 * (std::rotl(first ^ mixFirst(qFromLittleEndian<quint64>(key.data())), 27) + second) +
                0x52DCE729;
        second = 5 * (std::rotl(second ^ mixSecond(qFromLittleEndian<quint64>(key.data() + 8)), 31) + first) +
                 0x38495AB5;
    }
    std::array<std::uint64_t, 2> tail{};
    for (std::size_t index = 0; index < key.size(); ++index) {
        const std::uint64_t byte = static_cast<unsigned char>(key[index]);
        tail[index / 8] ^= (tailBytes == TailBytes::Signed && byte >= 0x80 ? byte - 0x100 : byte)
                           << 8 * (index % 8);
    }
    first ^= mixFirst(tail[0]) ^ length;
    second ^= mixSecond(tail[1]) ^ length;
    first += second;
    return finished(first) + finished(second + first);
}

std::uint32_t narrowMurmur3Of(std::string_view key) {
    const auto mix = [](std::uint32_t word) { return std::rotl(word * 0xCC9E2D51U, 15) * 0x1B873593U; };
    const auto length = static_cast<std::uint32_t>(key.size());
    std::uint32_t hash = 0;
    for (; key.size() >= 4; key.remove_prefix(4)) {
        hash = 5 * std::rotl(hash ^ mix(qFromLittleEndian<quint32>(key.data())), 13) + 0xE6546B64U;
    }
    std::array<char, 4> tail{};
    key.copy(tail.data(), tail.size());
    hash ^= mix(qFromLittleEndian<quint32>(tail.data())) ^ length;
    hash = (hash ^ hash >> 16) * 0x85EBCA6BU;
    hash = (hash ^ hash >> 13) * 0xC2B2AE35U;
    return hash ^ hash >> 16;
}

} // namespace ringlab
