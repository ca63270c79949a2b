#include "core/io/scenario_file.h"
#include "core/ledger/replay.h"
#include "core/rules/rules.h"
#include "tests/support/catch.h"
#include "tests/support/scenarios.h"

namespace ringlab::test {

// The expected values are from Python's hashlib, zlib and whole numbers.
TEST_CASE("The remainder is that of the whole digest") {
    const auto position = [](HashKind hash, Space space) {
        return Hasher(hash, space, Reduction::Remainder).position("alice");
    };
    const Space odd = Space::ofSize(10'000'000'000'000'000'007U);
    CHECK(position(HashKind::Md5, Space::ofSize(360)) == 100);
    CHECK(position(HashKind::Sha1, Space::ofSize(100)) == 80);
    CHECK(position(HashKind::Sha256, Space::ofSize(360)) == 320);
    CHECK(position(HashKind::Sha256, Space::ofBits(32)) == 409'824'912);
    CHECK(position(HashKind::Sha256, Space::ofBits(64)) == 10'641'849'630'321'372'816U);
    CHECK(position(HashKind::Sha1, odd) == 3'896'473'564'313'385'326U);
    CHECK(position(HashKind::Crc32, Space::ofSize(100)) == 35);
    CHECK(Hasher(HashKind::Sha256, Space::ofBits(64)).position("abc") == 0xBA7816BF8F01CFEA);
    CHECK(Hasher(Hash::ofNumber((std::uint64_t{1} << 63) + 5, 7), odd)
              .position("x123456789012345678901234567890") == 7'564'899'550'799'958'544U);
}

TEST_CASE("A name's number gives its one position, and the sum is shown") {
    const std::string fields =
        R"("hash": {"times": 7, "plus": 3}, "space": 100, "vnodes": 9, "seed": 2, "nodes": ["S1", {"name": "S9", "weight": 3}], "keys": {"list": ["user 20", "k99"]})";
    const Transition start = lastStepOf(fields);
    CHECK(start.after->placement->tokens()->positionsByNode() ==
          std::vector<std::vector<Position>>{{10}, {66}});
    CHECK(ownersOfListed(*start.after) == Names{"S9", "S1"});
    CHECK(defaultRule()
              .explain(*start.after->cluster, *start.after->placement, lookUp(*start.after, "user 20"))
              .contains(u"(7 × 20 + 3) mod 100 is position 43."));
    CHECK(parseScenario(formatScenario(scenarioWith(fields))) == scenarioWith(fields));
    CHECK(lookUp(*start.after, "alice").refusal.contains(u"exactly one number"));
}

TEST_CASE("A name with no number, or several, is refused with what to change") {
    const std::string fields = GENERATE(
        as<std::string>(), R"("nodes": ["A"])", R"("nodes": ["10.0.0.1"])", R"("keys": {"list": ["alice"]})",
        R"("keys": {"count": 3, "names": "times"})", R"("steps": [{"add": "B"}])");
    CHECK(refusalOf([&] {
              scenarioWith(R"("hash": "number", )" + fields);
          }).contains(u"change the name or the hash"));
    CHECK(!refusalOf([] {
               scenarioWith(R"("nodes": ["A"], "steps": [{"set": {"hash": "number"}}])");
           }).isEmpty());
    CHECK(
        refusalOf([] {
            scenarioWith(
                R"("hash": "number", "nodes": [{"name": "A", "tokens": [3]}], "keys": {"list": [{"name": "k", "hash": 1}]})");
        }).isEmpty());
}

TEST_CASE("A label is any pattern, and without a number it gives one token") {
    const auto tokensOf = [](const std::string& label) {
        return lastStepOf(R"("nodes": ["A"], "vnodes": 2, "steps": [{"set": {"label": ")" + label + R"("}}])")
            .after->placement->tokens()
            ->positionsByNode()
            .front();
    };
    CHECK(tokensOf("{name}#{i}") == std::vector<Position>{4'169'070'134, 2'627'254'927});
    CHECK(tokensOf("{name}") == std::vector<Position>{2'143'642'224});
    CHECK(refusalOf([&] { tokensOf("node-{i}"); }).contains(u"{name}"));
}

} // namespace ringlab::test
