#include "core/io/node_table.h"
#include "core/io/report.h"
#include "core/ledger/replay.h"
#include "core/model/editing.h"
#include "core/rules/rules.h"
#include "core/studies/token_advice.h"
#include "core/traffic/simulation.h"
#include "tests/support/catch.h"
#include "tests/support/scenarios.h"

#include <bit>

namespace ringlab::test {
namespace {

/// A at 10 and B at 50 own the keys at 5 and at 30.
const std::string sizedKeys =
    R"("space": 100, "nodes": [{"name": "A", "tokens": [10]}, {"name": "B", "tokens": [50]}],
    "keys": {"list": [{"name": "small", "hash": 5, "size": 200, "requests": 9}, {"name": "large", "hash": 30, "size": 5000000000}]})";
const std::string largeKeyMoves =
    R"(, "steps": [{"add": {"name": "=C", "tokens": [40]}}, {"pause": true}, {"pause": true}])";

} // namespace

TEST_CASE("Sizes and rates weigh on the databases, the report and the table") {
    Replay replay(scenarioWith(sizedKeys + largeKeyMoves));
    const Transition join = replay.transition(1);
    CHECK(join.after->figures.loads[0].requestShare == 0.9);
    CHECK(formatReport(join).contains(R"("bytes_copied": 5000000000)"));
    CHECK(
        formatNodeTable(*join.after, nodeRows(join))
            .endsWith(
                "\"B\",\"\",\"\",1,live,0.1,0,0,1,0,0,5000000000,0\r\n\"'=C\",\"\",\"\",1,live,0.3,1,1,0,1,5000000000,0,5000000000\r\n"));
}

TEST_CASE(
    "A key that is larger than one step's bandwidth arrives in a later step, and a hot key draws its requests") {
    Replay replay(
        scenarioWith(sizedKeys + largeKeyMoves + R"(, "traffic": {"mode": "database", "bandwidth": 200})"));
    // 2 GB cross in a step.
    CHECK(replay.state(2)->figures.loads[2].bytes == 0);
    CHECK(replay.state(3)->figures.loads[2].bytes == 5'000'000'000);
    Simulation simulation;
    const std::span<const TrafficPointer> traffic = simulation.upTo(2, replay);
    CHECK(traffic[2]->ticks.back().bytesMoved == 4'000'000'000);
    CHECK(std::abs(1.0 * traffic[0]->loads[0] / traffic[0]->total.requests - 0.9) < 0.03);
}

TEST_CASE("The risks are those that playing each failure shows") {
    const std::string rule =
        GENERATE(R"("vnodes": 3)", R"("strategy": "modulo")", R"("strategy": "rendezvous")",
                 R"("strategy": "partitions", "partitions": 12)", R"("system": "cassandra", "vnodes": 2)",
                 R"("system": "riak")", R"("system": "redis")", R"("system": "ketama")",
                 R"("system": "nginx")", R"("system": "couchbase")");
    const int copies = GENERATE(1, 3);
    const std::string traffic = GENERATE("", R"(, "traffic": {"mode": "database"})");
    const int failures = GENERATE(2, 3);
    CAPTURE(rule, copies, traffic, failures);
    constexpr double keys = 4000;
    Scenario scenario = scenarioWith(rule + traffic + ", " + numberedNodes(6) +
                                     R"(, "keys": {"count": 4000}, "replicas": )" + std::to_string(copies));
    const std::vector<Risk> risks = risksOf(*Replay(scenario).state(0), failures);
    CHECK(std::ranges::is_sorted(risks, std::greater<>(), &Risk::unavailable));
    for (unsigned set = 0; set < 64; ++set) {
        if (std::popcount(set) != failures) {
            continue;
        }
        StatusStep step{StatusChange::Fail};
        std::vector<NodeId> nodes;
        for (NodeId node = 0; node < 6; ++node) {
            if ((set >> node & 1) != 0) {
                nodes.push_back(node);
                step.names.push_back("DB " + std::to_string(node + 1));
            }
        }
        scenario.steps = {Step(step)};
        const Figures played = Replay(scenario).state(1)->figures;
        const auto found =
            std::ranges::find_if(risks, [&](const Risk& risk) { return areEqual(risk.failing(), nodes); });
        const Risk risk = found == risks.end() ? Risk{} : *found;
        CAPTURE(nodes);
        CHECK(std::abs(risk.unavailable - played.unavailable / keys) < 0.03);
        CHECK(std::abs(risk.notServed - played.notServed / keys) < 0.03);
    }
}

TEST_CASE("Risks are exact shares of the ring, even with no keys") {
    const Transition start = lastStepOf(
        R"("space": 8, "replicas": 2, "nodes": [{"name": "A", "tokens": [0]}, {"name": "B", "tokens": [1]}, {"name": "C", "tokens": [3]}, {"name": "D", "tokens": [4]}])");
    const std::vector<Risk> risks = risksOf(*start.after, 2);
    CHECK(risks.size() == 4);
    CHECK(risksOf(*lastStepOf(R"("system": "nginx", "nodes": ["a", "b"])").after, 2).front().notServed == 1);
    CHECK(
        formatRisks(*start.after->cluster, risks)
            .startsWith(
                "{\n  \"sets\": [\n    {\"nodes\": [\"A\", \"B\"], \"unavailable_share\": 0.5, \"not_served_share\": 0.5},"));
}

TEST_CASE("The suggested token is the one that evens out the ring") {
    const Transition start = lastStepOf(
        R"("space": 400, "nodes": [{"name": "A", "tokens": [0]}, {"name": "B", "tokens": [100]}, {"name": "C", "tokens": [200]}])");
    const TokenAdvice advice = adviseTokens(*start.after, {"D"}, 1);
    CHECK(advice.node.pinned == std::vector<Position>{300});
    CHECK(std::abs(advice.peakBefore - 1.5) < 1e-9);
    CHECK(std::abs(advice.peakAfter - 1) < 1e-9);
    const Transition cassandra =
        lastStepOf(R"("system": "cassandra", "replicas": 3, "vnodes": 4, )" + numberedNodes(8));
    const TokenAdvice own = adviseTokens(*cassandra.after, {"new"}, 4);
    CHECK(own.node.ownTokens.size() == 4);
    CHECK(own.peakAfter < own.peakBefore);
}

TEST_CASE("A note's figures follow a database to its new name") {
    const Draft renamed = withName(
        {scenarioWith(R"("nodes": ["A", "B"], "note": "{keys:A} {share:A} {keys:B} {owner:A}")")}, "A", "Z");
    CHECK(renamed.scenario.annotation(0).note.in("") == "{keys:Z} {share:Z} {keys:B} {owner:A}");
}

} // namespace ringlab::test
