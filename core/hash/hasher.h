#pragma once

#include "core/hash/space.h"

#include <string_view>

namespace ringlab {

enum class HashKind { Md5, Sha1, Xxh3, Murmur3, Crc32, Fnv1a, Sum };

int bitsOf(HashKind kind);

/// XXH3 with a seed: the family of hashes behind the "hashes" way of making tokens.
std::uint64_t seededHash(std::string_view text, std::uint64_t seed);

/// Scrambles a number so that every bit depends on every other: the last stage of SplitMix64.
constexpr std::uint64_t scrambled(std::uint64_t value) {
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EB;
    return value ^ (value >> 31);
}

/// XXH64 with a seed, which Envoy's Maglev applies to names.
std::uint64_t xxh64(std::string_view text, std::uint64_t seed);

/// Turns text into ring positions.
class Hasher {
public:
    Hasher(HashKind kind, Space space) : kind_(kind), space_(space) {}

    /// The hash as a number of bitsOf(kind) bits.
    std::uint64_t hash(std::string_view text) const;
    Position position(std::string_view text) const;

private:
    HashKind kind_;
    Space space_;
};

} // namespace ringlab
