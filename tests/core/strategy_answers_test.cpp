#include "core/ledger/replay.h"
#include "tests/support/catch.h"
#include "tests/support/scenarios.h"

namespace ringlab::test {
namespace {

using Counts = std::vector<std::ptrdiff_t>;

Counts cellsOfEachNode(const State& state) {
    Counts counts;
    for (NodeId node = 0; node < state.cluster->idCount(); ++node) {
        counts.push_back(std::ranges::count(state.placement->table()->owners, node));
    }
    return counts;
}

Transition partitionsAfter(int nodes, const std::string& steps, const std::string& more = "") {
    return lastStepOf(numberedNodes(nodes) + more +
                      R"(, "strategy": "partitions", "keys": {"count": 3000}, "steps": [)" + steps + "]");
}

} // namespace

TEST_CASE("A fourth node takes exactly 75 of 300 partitions") {
    const Transition added = partitionsAfter(3, R"({"add": "DB 4"})");
    CHECK(cellsOfEachNode(*added.before) == Counts{100, 100, 100});
    CHECK(cellsOfEachNode(*added.after) == Counts{75, 75, 75, 75});
    CHECK(added.cellsMoved == 75U);
    CHECK(added.after->figures.loads[3].keys == added.moved);
    CHECK(added.after->figures.loads[3].share.value() == Approx(0.25));
}

TEST_CASE("Partitions are dealt out evenly, and no more move than must") {
    CHECK(cellsOfEachNode(*partitionsAfter(4, R"({"remove": "DB 2"})").after) == Counts{100, 0, 100, 100});
    CHECK(cellsOfEachNode(*partitionsAfter(4, R"({"fail": "DB 2"})").after) == Counts{100, 0, 100, 100});
    CHECK(partitionsAfter(4, R"({"fail": "DB 2"}, {"remove": "DB 2"})").cellsMoved == 0U);
    CHECK(cellsOfEachNode(*partitionsAfter(3, R"({"fail": ["DB 2", "DB 3"]}, {"add": "DB 4"})").after) ==
          Counts{150, 0, 0, 150});
    CHECK(partitionsAfter(6, R"({"add": "DB 7"})").cellsMoved == 42U);
    const Transition heavier = partitionsAfter(3, R"({"edit": {"name": "DB 3", "weight": 4}})");
    CHECK(cellsOfEachNode(*heavier.after) == Counts{50, 50, 200});
    CHECK(heavier.cellsMoved == 100U);
    CHECK(cellsOfEachNode(*partitionsAfter(3, "", R"(, "partitions": 2)").after) == Counts{1, 1, 0});
}

TEST_CASE("A failed node's partitions go to nodes that have their copies") {
    const Figures figures = partitionsAfter(5, R"({"fail": "DB 2"})", R"(, "replicas": 2)").after->figures;
    CHECK(figures.unavailable + figures.misrouted == 0);
}

TEST_CASE("A position's partition is the equal range that holds it") {
    for (const std::uint64_t count : {1, 3, 7, 100, 300}) {
        for (Position position = 0; position < 100; ++position) {
            std::uint64_t expected = 0;
            while (expected + 1 < count && (expected + 1) * 100 / count <= position) {
                ++expected;
            }
            REQUIRE(Space::ofSize(100).stretchOf(position, count) == expected);
        }
    }
    CHECK(Space::ofBits(64).stretchOf((Position{1} << 63) - 1, 2) == 0);
    CHECK(Space::ofBits(64).stretchOf(Position{1} << 63, 2) == 1);
}

TEST_CASE("Jump hash gives Guava's answers, and suffers when a middle node leaves") {
    const std::string jump =
        R"("strategy": "jump", "hash": "murmur3", "space": "2^64", )" + numberedNodes(10);
    CHECK(ownersOfListed(*lastStepOf(jump + R"(, "keys": {"list": ["1", "2"]})").after) ==
          Names{"DB 8", "DB 3"});
    const std::string keys = R"(, "keys": {"count": 20000}, )";
    CHECK(lastStepOf(jump + keys + R"("steps": [{"add": "DB 11"}])").movedBetweenOthers == 0);
    CHECK(lastStepOf(jump + keys + R"("steps": [{"remove": "DB 10"}])").movedBetweenOthers == 0);
    // Buckets 5 to 8 change hands, and so does nearly all of bucket 9.
    CHECK(lastStepOf(jump + keys + R"("steps": [{"remove": "DB 5"}])").moved / 20'000.0 ==
          Approx(0.5 + 0.1 * 8 / 9).margin(0.015));
}

TEST_CASE("Maglev's table is even, and the same in any order of the nodes") {
    const auto tableOf = [](const std::string& nodes) {
        const Transition start = lastStepOf(R"("strategy": "maglev", "nodes": )" + nodes);
        Names names;
        for (const NodeId owner : start.after->placement->table()->owners) {
            names.push_back(start.after->cluster->node(owner).name);
        }
        return names;
    };
    const Names table = tableOf(R"(["a", "b", "c"])");
    CHECK((table == tableOf(R"(["c", "a", "b"])")));
    CHECK(Counts{std::ranges::count(table, "a"), std::ranges::count(table, "b"),
                 std::ranges::count(table, "c")} == Counts{21'846, 21'846, 21'845});
}

TEST_CASE("Maglev fills a table as Envoy does") {
    const Transition start = lastStepOf(R"("strategy": "maglev", "table_size": 7, "nodes":
        ["127.0.0.1:90", "127.0.0.1:91", "127.0.0.1:92", "127.0.0.1:93", "127.0.0.1:94", "127.0.0.1:95"])");
    CHECK(start.after->placement->table()->owners == std::vector<NodeId>{2, 4, 0, 1, 5, 0, 3});
}

TEST_CASE("Rendezvous gives a key to the highest scores") {
    const Transition start = lastStepOf(R"("strategy": "rendezvous", "replicas": 3, "keys": {"count": 300},
        "nodes": ["A", {"name": "B", "weight": 0.3}, "C", {"name": "D", "weight": 5}, "E", "F"])");
    const State& state = *start.after;
    for (KeyRank rank = 0; rank < 300; ++rank) {
        std::vector<NodeId> byScore = state.cluster->liveNodes();
        std::ranges::sort(byScore, std::greater(), [&](NodeId node) {
            return state.placement->score(state.keys->positions()[rank], node);
        });
        REQUIRE(std::ranges::equal(state.placed->nodesOfKey(rank), NodeList(byScore).first(3)));
    }
}

TEST_CASE("Bounded loads fills nodes in the order that keys are listed") {
    const Transition start = lastStepOf(R"("strategy": "bounded-load", "load_factor": 1.2, "space": 100,
        "nodes": [{"name": "A", "tokens": [10]}, {"name": "B", "tokens": [50]}, {"name": "C", "tokens": [90]}],
        "keys": {"list": [{"name": "p", "hash": 40}, {"name": "q", "hash": 30}, {"name": "r", "hash": 20},
                          {"name": "s", "hash": 60}, {"name": "t", "hash": 15}]})");
    CHECK(ownersOfListed(*start.after) == Names{"B", "B", "C", "C", "A"});
    CHECK(start.after->placement->overflowed().size() == 2);

    const Figures crowd =
        lastStepOf(numberedNodes(10) +
                   R"(, "strategy": "bounded-load", "vnodes": 1, "load_factor": 1.1, "keys": {"count": 100})")
            .after->figures;
    CHECK(std::ranges::max(crowd.loads, {}, &NodeLoad::keys).keys == 11);
}

TEST_CASE("One probe is the plain ring") {
    const std::string cluster =
        numberedNodes(7) +
        R"(, "vnodes": 1, "probes": 1, "replicas": 2, "keys": {"count": 200}, "steps": [{"set": {"strategy": "multi-probe"}}])";
    CHECK(lastStepOf(cluster).copiesSent == 0);
}

TEST_CASE("Multi-probe's peak is about 1.05 times the mean, as Appleton and O'Reilly found") {
    // Counted on 10,000 keys a node, whose noise adds up to 3% to the peak.
    const Transition start = lastStepOf(
        numberedNodes(100) + R"(, "strategy": "multi-probe", "hash": "xxh3", "keys": {"count": 1000000})");
    CHECK(start.after->figures.imbalance.value() == Approx(1.05 + 0.02).margin(0.035));
}

TEST_CASE("Virtual nodes cut the 99th-percentile load as the Chord paper found") {
    const auto [vnodes, published] = GENERATE(table<int, double>({{1, 4.8}, {20, 1.6}}));
    const Transition start =
        lastStepOf(numberedNodes(10'000) + R"(, "hash": "xxh3", "keys": {"count": 1000000}, "vnodes": )" +
                   std::to_string(vnodes));
    std::vector<NodeLoad> loads = start.after->figures.loads;
    std::ranges::sort(loads, {}, &NodeLoad::keys);
    CHECK(loads[9900].keys / 100.0 == Approx(published).epsilon(0.07));
}

} // namespace ringlab::test
