#include "core/hash/hasher.h"

#include "core/hash/digests.h"
#include "core/hash/murmur.h"

#include <QtEndian>

#include <xxhash.h>

#include <algorithm>
#include <array>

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
    switch (hash_.kind) {
    case HashKind::Md5:
    case HashKind::Sha1:
    case HashKind::Sha256:
        return qFromBigEndian<quint64>(digest(text).data());
    case HashKind::Number:
        return positionOfNumber(numberIn(text));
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

std::string_view Hasher::digest(std::string_view text) const {
    switch (hash_.kind) {
    case HashKind::Md5:
        return md5Of(text);
    case HashKind::Sha1:
        return sha1Of(text);
    case HashKind::Sha256:
        return sha256Of(text);
    default:
        break;
    }
    thread_local std::array<char, 8> bytes;
    qToBigEndian<quint64>(hash(text), bytes.data());
    return std::string_view(bytes.data(), bytes.size()).substr(bitsOf(hash_.kind) == 32 ? 4 : 0);
}

Position Hasher::positionOfNumber(std::string_view digits) const {
    Position number = 0;
    for (const char digit : digits) {
        number = space_.plus(space_.times(number, space_.remainderOf(10)),
                             space_.remainderOf(static_cast<std::uint64_t>(digit - '0')));
    }
    return space_.plus(space_.times(number, space_.remainderOf(hash_.times)), space_.remainderOf(hash_.plus));
}

Position Hasher::position(std::string_view text) const {
    if (hash_.kind == HashKind::Sum || hash_.kind == HashKind::Number) {
        return space_.remainderOf(hash(text));
    }
    if (reduction_ == Reduction::Scale) {
        return space_.scale(hash(text) << (64 - bitsOf(hash_.kind)));
    }
    const Position wordSize = space_.remainderOf(std::uint64_t{1} << 32);
    Position rest = 0;
    for (std::string_view bytes = digest(text); !bytes.empty(); bytes.remove_prefix(4)) {
        rest = space_.plus(space_.times(rest, wordSize),
                           space_.remainderOf(qFromBigEndian<quint32>(bytes.data())));
    }
    return rest;
}

std::string_view numberIn(std::string_view name) {
    const auto isDigit = [](char character) { return character >= '0' && character <= '9'; };
    const auto first = std::ranges::find_if(name, isDigit);
    const auto last = std::find_if_not(first, name.end(), isDigit);
    return std::any_of(last, name.end(), isDigit) ? std::string_view() : std::string_view(first, last);
}

} // namespace ringlab
