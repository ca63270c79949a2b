#pragma once

#include "core/hash/space.h"

#include <string_view>

namespace ringlab {

enum class HashKind { Md5, Sha1, Sha256, Xxh3, Murmur3, Crc32, Fnv1a, Sum, Number };

struct Hash {
    constexpr Hash(HashKind hashKind = HashKind::Md5) : kind(hashKind) {}
    /// (a × x + b) mod the space, where x is the number in a name.
    static constexpr Hash ofNumber(std::uint64_t a, std::uint64_t b) {
        Hash hash(HashKind::Number);
        hash.times = a;
        hash.plus = b;
        return hash;
    }

    HashKind kind;
    std::uint64_t times = 1;
    std::uint64_t plus = 0;

    bool operator==(const Hash&) const = default;
};

/// How a hash becomes a position: by its top bits, or by the remainder of all of it.
enum class Reduction { Scale, Remainder };

/// A name's run of digits. Empty unless it has exactly one.
std::string_view numberIn(std::string_view name);

int bitsOf(HashKind kind);

/// XXH3 with a seed: the family of hashes behind the "hashes" way of making tokens.
std::uint64_t seededHash(std::string_view text, std::uint64_t seed);

/// The first part of scrambled(). Of two numbers' exclusive or, it is the exclusive or of theirs.
constexpr std::uint64_t folded(std::uint64_t value) {
    return value ^ (value >> 30);
}

/// The middle part of scrambled(), whose top 31 bits are already those of the result.
constexpr std::uint64_t stirred(std::uint64_t foldedValue) {
    foldedValue *= 0xBF58476D1CE4E5B9;
    return (foldedValue ^ (foldedValue >> 27)) * 0x94D049BB133111EB;
}

/// Scrambles a number so that every bit depends on every other: the last stage of SplitMix64.
constexpr std::uint64_t scrambled(std::uint64_t value) {
    value = stirred(folded(value));
    return value ^ (value >> 31);
}

/// XXH64 with a seed, which Envoy's Maglev applies to names.
std::uint64_t xxh64(std::string_view text, std::uint64_t seed);

/// Turns text into ring positions.
class Hasher {
public:
    Hasher(Hash hash, Space space, Reduction reduction = Reduction::Scale)
        : hash_(hash), space_(space), reduction_(reduction) {}

    /// The hash as a number of bitsOf(kind) bits.
    std::uint64_t hash(std::string_view text) const;
    /// All of the hash, the most significant byte first. It lasts until the thread's next digest.
    std::string_view digest(std::string_view text) const;
    Position position(std::string_view text) const;

private:
    Position positionOfNumber(std::string_view digits) const;

    Hash hash_;
    Space space_;
    Reduction reduction_;
};

} // namespace ringlab
