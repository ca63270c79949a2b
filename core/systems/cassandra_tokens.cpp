#include "core/systems/cassandra_tokens.h"

#include "core/hash/digests.h"

#include <QtEndian>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <limits>

namespace ringlab {
namespace {

constexpr std::uint64_t firstFactor = 0x87C37B91114253D5;
constexpr std::uint64_t secondFactor = 0x4CF5AD432745937F;

std::uint64_t finished(std::uint64_t half) {
    half = (half ^ half >> 33) * 0xFF51AFD7ED558CCD;
    half = (half ^ half >> 33) * 0xC4CEB9FE1A85EC53;
    return half ^ half >> 33;
}

/// MurmurHash3 x64-128, except that the bytes of the tail are signed. No library has that slip.
std::int64_t javaMurmur(std::string_view key) {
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
        tail[index / 8] ^= static_cast<std::uint64_t>(static_cast<std::int8_t>(key[index]))
                           << 8 * (index % 8);
    }
    first ^= mixFirst(tail[0]) ^ length;
    second ^= mixSecond(tail[1]) ^ length;
    first += second;
    return static_cast<std::int64_t>(finished(first) + finished(second + first));
}

/// The absolute value of the digest as a signed number.
WideNumber absoluteMd5(std::string_view key) {
    std::array<char, 16> bytes{};
    std::ranges::copy(md5Of(key), bytes.begin());
    const bool isNegative = (bytes.front() & 0x80) != 0;
    for (char& byte : bytes) {
        byte = static_cast<char>(isNegative ? ~byte : byte);
    }
    const WideNumber number = WideNumber::ofBytes({bytes.data(), bytes.size()});
    return isNegative ? number.next() : number;
}

using Limits = std::numeric_limits<std::int64_t>;

} // namespace

WideNumber cassandraToken(Partitioner partitioner, std::string_view key) {
    // The lowest token is kept for the empty key.
    if (partitioner == Partitioner::Random) {
        return key.empty() ? WideNumber::ofSigned(-1) : absoluteMd5(key);
    }
    const std::int64_t token = javaMurmur(key);
    return WideNumber::ofSigned(key.empty() ? Limits::min() : token == Limits::min() ? Limits::max() : token);
}

bool isCassandraToken(Partitioner partitioner, const WideNumber& token) {
    return partitioner == Partitioner::Random
               ? !token.isNegative() && token <= WideNumber(1).shiftedUp(127)
               : token >= WideNumber::ofSigned(Limits::min()) && token <= WideNumber::ofSigned(Limits::max());
}

} // namespace ringlab
