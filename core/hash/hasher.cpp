#include "core/hash/hasher.h"

#include "core/hash/digests.h"
#include "core/hash/murmur.h"

#include <QtEndian>

#include <xxhash.h>

namespace ringlab {
namespace {

std::uint32_t fnv1a(std::string_view text) {
    std::uint32_t hash = 2'166'136'261U;
    for (const char byte : text) {
        hash = (hash ^ static_cast<unsigned char>(byte)) * 16'777'619U;
    }
    return hash;
}

std::uint32_t byteSum(std::string_view text) {
    std::uint32_t sum = 0;
    for (const char byte : text) {
        sum += static_cast<unsigned char>(byte);
    }
    return sum;
}

} // namespace

int bitsOf(HashKind kind) {
    return kind == HashKind::Crc32 || kind == HashKind::Fnv1a || kind == HashKind::Sum ? 32 : 64;
}

std::uint64_t seededHash(std::string_view text, std::uint64_t seed) {
    return XXH3_64bits_withSeed(text.data(), text.size(), seed);
}

std::uint64_t xxh64(std::string_view text, std::uint64_t seed) {
    return XXH64(text.data(), text.size(), seed);
}

std::uint64_t Hasher::hash(std::string_view text) const {
    switch (kind_) {
    case HashKind::Md5:
        return qFromBigEndian<quint64>(md5Of(text).data());
    case HashKind::Sha1:
        return qFromBigEndian<quint64>(sha1Of(text).data());
    case HashKind::Xxh3:
        return seededHash(text, 0);
    case HashKind::Murmur3:
        return murmur3Of(text);
    case HashKind::Crc32:
        return crc32Of(text);
    case HashKind::Fnv1a:
        return fnv1a(text);
    case HashKind::Sum:
        break;
    }
    return byteSum(text);
}

Position Hasher::position(std::string_view text) const {
    const std::uint64_t value = hash(text);
    if (kind_ == HashKind::Sum) {
        return value <= space_.last() ? value : value % (space_.last() + 1);
    }
    return space_.scale(value << (64 - bitsOf(kind_)));
}

} // namespace ringlab
