#include "core/hash/hasher.h"
#include "tests/support/catch.h"

namespace ringlab::test {

TEST_CASE("Each hash gives its published value") {
    const auto hash = [](HashKind kind, std::string_view text) {
        return Hasher(kind, Space::ofBits(32)).hash(text);
    };
    CHECK(hash(HashKind::Md5, "abc") == 0x900150983CD24FB0);
    CHECK(hash(HashKind::Sha1, "abc") == 0xA9993E364706816A);
    CHECK(hash(HashKind::Xxh3, "") == 0x2D06800538D394C2);
    CHECK(hash(HashKind::Murmur3, "hello") == 0xCBD8A7B341BD9B02);
    CHECK(hash(HashKind::Crc32, "123456789") == 0xCBF43926);
    CHECK(hash(HashKind::Fnv1a, "foobar") == 0xBF9CF968);
    CHECK(hash(HashKind::Sum, "añ") == 0x61 + 0xC3 + 0xB1);
}

TEST_CASE("A hash is scaled to the space, not reduced by it") {
    CHECK(Hasher(HashKind::Md5, Space::ofBits(32)).position("alice") == 1'669'653'170);
    CHECK(Hasher(HashKind::Md5, Space::ofBits(64)).position("alice") == 0x6384E2B2184BCBF5);
    CHECK(Hasher(HashKind::Md5, Space::ofSize(100)).position("alice") == 38);
    CHECK(Hasher(HashKind::Crc32, Space::ofBits(32)).position("123456789") == 0xCBF43926);
    CHECK(Hasher(HashKind::Crc32, Space::ofSize(1000)).position("123456789") == 796);
    CHECK(Hasher(HashKind::Sum, Space::ofSize(100)).position("abc") == 94);
}

TEST_CASE("Arithmetic on the largest spaces is exact") {
    constexpr std::uint64_t top = 0xFFFF'FFFF'FFFF'FFFF;
    CHECK(Space::ofSize(top).scale(top) == top - 1);
    CHECK(Space::ofSize(10'000'000'000'000'000'000U).scale(std::uint64_t{3} << 62) ==
          7'500'000'000'000'000'000U);
    CHECK(Space::ofBits(64).evenlySpaced(2, 3) == 12'297'829'382'473'034'410U);
    CHECK(Space::ofBits(64).evenlySpaced(1, 2) == std::uint64_t{1} << 63);
    CHECK(Space::ofSize(100).nearest(0.998) == 0);
    CHECK(Space::ofSize(100).nearest(-0.25) == 75);
}

} // namespace ringlab::test
