#include "core/rules/cassandra/tokens.h"

#include "core/hash/digests.h"
#include "core/hash/murmur.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>

namespace ringlab {
namespace {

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
    const std::int64_t token = static_cast<std::int64_t>(murmur3Of(key, TailBytes::Signed));
    return WideNumber::ofSigned(key.empty() ? Limits::min() : token == Limits::min() ? Limits::max() : token);
}

bool isCassandraToken(Partitioner partitioner, const WideNumber& token) {
    return partitioner == Partitioner::Random
               ? !token.isNegative() && token <= WideNumber(1).shiftedUp(127)
               : token >= WideNumber::ofSigned(Limits::min()) && token <= WideNumber::ofSigned(Limits::max());
}

} // namespace ringlab
