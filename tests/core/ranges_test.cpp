#include "core/io/scenario_file.h"
#include "core/ledger/replay.h"
#include "core/placement/key_order.h"
#include "tests/support/catch.h"
#include "tests/support/scenarios.h"

#include <random>

namespace ringlab::test {
namespace {

const std::string sixKeys = R"("strategy": "ranges", "keys": {"list": ["a", "f", "g", "o", "p", "z"]})";

} // namespace

TEST_CASE("Ranges are dealt in turn, and a split is the first key of its range") {
    const Transition start = lastStepOf(sixKeys + R"(, "nodes": ["A", "B"], "splits": ["p", "g"])");
    CHECK(ownersOfListed(*start.after) == Names{"A", "A", "B", "B", "A", "A"});
    CHECK(lookUp(*start.after, "fz").route.nodes == std::vector<NodeId>{0});
    CHECK(lookUp(*start.after, "ga").route.nodes == std::vector<NodeId>{1});
    CHECK(nodesScanned(*start.after, {"a", "fz"}) == std::vector<NodeId>{0});
    CHECK(nodesScanned(*start.after, {"a", "g"}) == std::vector<NodeId>{0, 1});
}

TEST_CASE("Ranges split, move, and go to those who join") {
    const auto owners = [](const std::string& steps) {
        return ownersOfListed(
            *lastStepOf(sixKeys + R"(, "nodes": ["A", "B"], "steps": [)" + steps + "]").after);
    };
    CHECK(owners("") == Names{"A", "A", "A", "B", "B", "B"});
    CHECK(owners(R"({"split": "x"})") == owners(""));
    CHECK(owners(R"({"split": "x"}, {"move": {"key": "y", "to": "A"}})") ==
          Names{"A", "A", "A", "B", "B", "A"});
    CHECK(owners(R"({"split": "x"}, {"add": "C"})") == Names{"A", "A", "A", "C", "C", "B"});
    CHECK(owners(R"({"add": "C"})") == Names{"A", "A", "C", "B", "B", "B"});
    CHECK(owners(R"({"add": "C"}, {"remove": "B"})") == Names{"A", "A", "C", "C", "C", "C"});
    CHECK(refusalOf([&] { owners(R"({"split": "x"}, {"split": "x"})"); }).contains(u"already"));
    CHECK(refusalOf([&] { owners(R"({"scan": ["z", "a"]})"); }).contains(u"must come first"));
}

TEST_CASE("A split moves no copy, and a copy stands in for a failed home") {
    const std::string fields =
        numberedNodes(5) +
        R"(, "strategy": "ranges", "replicas": 2, "keys": {"count": 500}, "steps": [{"split": "key-333"})";
    CHECK(lastStepOf(fields + "]").copiesSent == 0);
    const Transition outage = lastStepOf(fields + R"(, {"fail": "DB 2"}])");
    CHECK((outage.moved == 100 && outage.after->figures.notServed == 0));
}

TEST_CASE("As a cluster of ranges grows, its copies spread over the newcomers") {
    std::string joiners = R"("new 0")";
    for (int number = 1; number < 60; ++number) {
        joiners += R"(, "new )" + std::to_string(number) + '"';
    }
    const Transition grown =
        lastStepOf(numberedNodes(3) +
                   R"(, "strategy": "ranges", "replicas": 3, "keys": {"count": 6300}, "steps": [{"add": [)" +
                   joiners + "]}]");
    // A fair share is 300, and a third of the keys is 2,100.
    CHECK(std::ranges::max(grown.after->figures.loads, {}, &NodeLoad::copies).copies < 1200);
}

TEST_CASE("Keys are ordered by their bytes, however much they share") {
    std::mt19937 dice(1);
    std::vector<ListedKey> listed;
    for (int key = 0; key < 3000; ++key) {
        std::string name(dice() % 40, 'x');
        for (std::size_t left = 1 + dice() % 4; left > 0; --left) {
            name += std::array{"a", "x", "Z", "é", " "}[dice() % 5];
        }
        listed.push_back({name});
    }
    const KeySet keys = KeySet::withoutRepeats(listed).withGenerated(1200);
    Names names;
    for (const KeyId key : sortedByName(keys, {})) {
        names.push_back(keys.name(key));
    }
    CHECK(std::ranges::adjacent_find(names, std::greater_equal<>()) == names.end());
    CHECK(names.size() == keys.size());
}

TEST_CASE("Generated keys can be times, a minute apart") {
    const Scenario scenario =
        scenarioWith(R"("keys": {"count": 2000000, "names": "times", "list": ["2026-01-01 00:01"]})");
    CHECK(scenario.keys.name(2) == "2026-01-01 00:02");
    // 2028 is a leap year: 789 days lie before its 29 February.
    CHECK(scenario.keys.name(789 * 1440 + 61) == "2028-02-29 01:01");
    CHECK(scenario.keys.find("2028-02-29 01:01") == 789 * 1440 + 61);
    CHECK_FALSE(scenario.keys.find("2027-02-29 01:01"));
    CHECK(parseScenario(formatScenario(scenario)) == scenario);
}

} // namespace ringlab::test
