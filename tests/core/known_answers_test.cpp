#include "core/ledger/replay.h"
#include "tests/support/catch.h"
#include "tests/support/scenarios.h"

#include <cmath>
#include <numeric>
#include <ranges>
#include <set>

namespace ringlab::test {
namespace {

const std::string threeByHand = R"("space": 100,
    "nodes": [{"name": "A", "tokens": [10]}, {"name": "B", "tokens": [50]}, {"name": "C", "tokens": [90]}], )";

std::string keysAt(const std::vector<int>& positions) {
    std::string list;
    for (const int position : positions) {
        const std::string digits = std::to_string(position);
        list.append(list.empty() ? "" : ", ").append(R"({"name": ")").append(digits);
        list.append(R"(", "hash": )").append(digits).append("}");
    }
    return R"("keys": {"list": [)" + list + "]}";
}

std::string keyAtEveryPosition() {
    std::vector<int> positions(100);
    std::iota(positions.begin(), positions.end(), 0);
    return keysAt(positions);
}

Names owners(const std::string& fields) {
    return ownersOfListed(*lastStepOf(fields).after);
}

std::vector<Position> tokenPositions(const State& state) {
    std::vector<Position> positions;
    for (const Token& token : state.placement->tokens()->all()) {
        positions.push_back(token.position);
    }
    return positions;
}

} // namespace

TEST_CASE("Modulo takes the remainder") {
    const std::string modulo = R"("strategy": "modulo", )";
    CHECK(owners(modulo + numberedNodes(3) + ", " + keysAt({32, 27, 69})) == Names{"DB 3", "DB 1", "DB 1"});
    CHECK(owners(modulo + numberedNodes(3) + ", " + keysAt({6})) == Names{"DB 1"});
    CHECK(owners(modulo + numberedNodes(4) + ", " + keysAt({6})) == Names{"DB 3"});
    CHECK(owners(modulo + numberedNodes(5) + ", " + keysAt({6})) == Names{"DB 2"});
}

TEST_CASE("Modulo moves most keys when the cluster grows") {
    const auto [from, to, percent] =
        GENERATE(table<int, int, double>({{3, 4, 75}, {4, 5, 80}, {4, 8, 50}, {2, 6, 66.7}}));
    const std::string rest = R"(, "strategy": "modulo", "keys": {"count": 100000})";
    const Transition small = lastStepOf(numberedNodes(from) + rest);
    const Transition large = lastStepOf(numberedNodes(to) + rest);
    int moved = 0;
    for (KeyRank rank = 0; rank < 100'000; ++rank) {
        moved += small.after->placed->nodesOfKey(rank)[0] != large.after->placed->nodesOfKey(rank)[0] ? 1 : 0;
    }
    CHECK(moved / 1000.0 == Approx(percent).margin(1));
}

TEST_CASE("A key belongs to the first token at or after it") {
    CHECK(owners(threeByHand + keysAt({30, 70, 95})) == Names{"B", "C", "A"});
    CHECK(owners(threeByHand + R"("direction": "counterclockwise", )" + keysAt({30, 70, 95})) ==
          Names{"A", "B", "C"});
    CHECK(owners(threeByHand + keysAt({50, 0, 99})) == Names{"B", "A", "A"});
}

TEST_CASE("Spacing the nodes evenly again moves keys between old nodes") {
    const std::string even = R"("space": 100, "spread": "even", "vnodes": 1, )" + numberedNodes(3) + ", ";
    CHECK(owners(even + keysAt({93})) == Names{"DB 1"});

    const Transition respaced = lastStepOf(even + keyAtEveryPosition() + R"(, "steps": [{"add": "DB 4"}])");
    CHECK(tokenPositions(*respaced.before) == std::vector<Position>{0, 33, 66});
    CHECK(tokenPositions(*respaced.after) == std::vector<Position>{0, 25, 50, 75});
    CHECK(respaced.moved == 33);
    CHECK(respaced.movedBetweenOthers == 8);

    const Transition leftAlone =
        lastStepOf(even + keyAtEveryPosition() + R"(, "steps": [{"add": {"name": "DB 4", "tokens": [75]}}])");
    CHECK(leftAlone.moved == 9);
    CHECK(leftAlone.movedBetweenOthers == 0);
}

TEST_CASE("A failure on the ring, and the same one under modulo") {
    const Transition ring = lastStepOf(failureStory);
    const Figures& figures = ring.after->figures;
    const auto keys = figures.loads | std::views::transform(&NodeLoad::keys) | std::ranges::to<std::vector>();
    CHECK(keys == std::vector<std::uint32_t>{21, 103, 77, 0, 39});
    CHECK(ring.moved == 33);
    CHECK(ring.copiesSent == 0);
    CHECK(figures.unavailable == 33);
    CHECK(figures.imbalance.value() == Approx(1.7167).margin(5e-5));
    CHECK(figures.loads[0].share.value() == Approx(0.0959).margin(5e-5));
    REQUIRE(ring.flows.size() == 2);
    CHECK(ring.flows[0].keys == 19);
    CHECK(ring.flows[1].keys == 14);
    CHECK(ring.comparison.value().moved == 196);

    const Transition modulo = lastStepOf(std::string(R"("strategy": "modulo", )") + failureStory);
    CHECK(modulo.moved == 196);
    CHECK(modulo.after->figures.unavailable == 43);
    CHECK(modulo.after->figures.misrouted == 153);
    CHECK(modulo.comparison.value().moved == 33);
}

TEST_CASE("More copies are sent than keys change owner") {
    const Transition added = lastStepOf(
        numberedNodes(4) + R"(, "replicas": 3, "keys": {"count": 240}, "steps": [{"add": "DB 5"}])");
    CHECK(added.moved == 39);
    CHECK(added.copiesSent == 152);
}

TEST_CASE("Only virtual nodes spread a leaver's load") {
    const std::string story =
        numberedNodes(5) + R"(, "keys": {"count": 5000}, "steps": [{"remove": "DB 2"}])";
    CHECK(lastStepOf(story + R"(, "vnodes": 1)").flows.size() == 1);
    CHECK(lastStepOf(story + R"(, "vnodes": 100)").flows.size() == 4);
}

TEST_CASE("Each range of a failed node goes to the token after it") {
    CHECK(owners(R"("space": 100, "nodes": [
        {"name": "DB 1", "tokens": [1, 2, 85, 65]}, {"name": "DB 2", "tokens": [3, 4, 25, 5]},
        {"name": "DB 3", "tokens": [6, 7, 45, 8]}, {"name": "DB 4", "tokens": [80, 20, 60, 40]}],
        "steps": [{"fail": "DB 4"}], )" +
                 keysAt({19, 39, 59, 79})) == Names{"DB 2", "DB 3", "DB 1", "DB 1"});
}

TEST_CASE("Labels of similar names do not coincide") {
    const std::vector<Position> positions =
        tokenPositions(*lastStepOf(R"("vnodes": 12, "nodes": ["node1", "node11"])").after);
    CHECK(std::set(positions.begin(), positions.end()).size() == 24);
}

TEST_CASE("Tokens that share a position all stay, in the order of their names") {
    const std::string direction = GENERATE("clockwise", "counterclockwise");
    const std::string nodes = GENERATE(
        R"({"name": "A", "tokens": [40]}, {"name": "B", "tokens": [40]}, {"name": "C", "tokens": [70]})",
        R"({"name": "B", "tokens": [40]}, {"name": "A", "tokens": [40]}, {"name": "C", "tokens": [70]})");
    const std::string ring =
        R"("space": 100, "direction": ")" + direction + R"(", "nodes": [)" + nodes + "], " + keysAt({40});
    CHECK(owners(ring) == Names{"A"});
    CHECK(owners(ring + R"(, "steps": [{"remove": "A"}])") == Names{"B"});
    CHECK(owners(ring + R"(, "steps": [{"remove": "B"}])") == Names{"A"});
}

TEST_CASE("Copies go to distinct nodes") {
    const std::string ring = R"("space": 100, "nodes": [{"name": "A", "tokens": [10, 20]},
        {"name": "B", "tokens": [50]}, {"name": "C", "tokens": [90]}], )" +
                             keysAt({5, 80});
    const Transition two = lastStepOf(ring + R"(, "replicas": 2)");
    CHECK(nodesOf(*two.after, "5") == Names{"A", "B"});
    CHECK(nodesOf(*two.after, "80") == Names{"C", "A"});
    CHECK(nodesOf(*lastStepOf(ring + R"(, "replicas": 5)").after, "5") == Names{"A", "B", "C"});
}

TEST_CASE("Weights change only their own node's tokens") {
    const Transition heavier =
        lastStepOf(numberedNodes(3) +
                   R"(, "keys": {"count": 5000}, "steps": [{"edit": {"name": "DB 3", "weight": 4}}])");
    CHECK(heavier.moved > 0);
    CHECK(heavier.movedBetweenOthers == 0);
    CHECK(tokenPositions(*lastStepOf(R"("nodes": [{"name": "A", "weight": 0.001}])").after).size() == 1);
}

TEST_CASE("Empty nodes count toward the mean") {
    std::vector<int> positions(30);
    std::iota(positions.begin(), positions.end(), 55);
    CHECK(lastStepOf(threeByHand + keysAt(positions)).after->figures.imbalance == 3.0);
}

TEST_CASE("Virtual nodes and copies are separate settings") {
    const std::string start = numberedNodes(4) + R"(, "replicas": 2, "keys": {"count": 50}, )";
    CHECK(nodesOf(*lastStepOf(start + R"("steps": [{"set": {"vnodes": 9}}])").after, "key-7").size() == 2);
    const Transition more = lastStepOf(start + R"("steps": [{"set": {"replicas": 3}}])");
    CHECK(tokenPositions(*more.before) == tokenPositions(*more.after));
    CHECK(more.copiesSent == 50);
}

TEST_CASE("Removing a live node loses nothing, even the last") {
    const std::string start = numberedNodes(2) + R"(, "keys": {"count": 50}, "steps": [{"remove": "DB 1"})";
    CHECK(lastStepOf(start + "]").after->figures.loads[1].copies == 50);
    const Transition emptied = lastStepOf(start + R"(, {"remove": "DB 2"}])");
    CHECK(emptied.after->figures.lost == 0);
    CHECK(nodesOf(*emptied.after, "key-0").empty());
    CHECK(lastStepOf(start + R"(, {"remove": "DB 2"}, {"add": "X"}])").after->figures.loads[2].copies == 50);
}

TEST_CASE("Removing a failed node loses its keys for good") {
    const Transition later =
        lastStepOf(R"("nodes": ["DB 1", "DB 2", "DB 3", "DB 4", "DB 5"], "keys": {"count": 240},
        "steps": [{"fail": "DB 4"}, {"remove": "DB 4"}, {"add": "DB 4"}, {"repair": true}])");
    CHECK(later.after->figures.lost == 33);
    CHECK(later.after->figures.unavailable == 0);
}

TEST_CASE("A weak hash is shown as it is") {
    const Figures figures =
        lastStepOf(numberedNodes(3) + R"(, "vnodes": 10, "hash": "fnv1a")").after->figures;
    CHECK(figures.loads[0].share.value() == Approx(0.160).margin(5e-4));
    CHECK(figures.loads[1].share.value() == Approx(0.796).margin(5e-4));
    CHECK(figures.loads[2].share.value() == Approx(0.044).margin(5e-4));
}

TEST_CASE("The spread of shares falls as Lamping and Veach measured") {
    const auto [vnodes, published] =
        GENERATE(table<int, double>({{1, 0.998}, {10, 0.315}, {100, 0.0997}, {1000, 0.0316}}));
    constexpr int nodes = 2000;
    const Transition start =
        lastStepOf(numberedNodes(nodes) + R"(, "hash": "xxh3", "vnodes": )" + std::to_string(vnodes));
    double variance = 0;
    for (const NodeLoad& load : start.after->figures.loads) {
        variance += std::pow(load.share.value() * nodes - 1, 2) / nodes;
    }
    CHECK(std::sqrt(variance) == Approx(published).epsilon(0.08));
}

} // namespace ringlab::test
