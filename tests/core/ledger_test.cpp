#include "core/io/report.h"
#include "core/io/scenario_file.h"
#include "core/rules/rules.h"
#include "core/traffic/request_stream.h"
#include "core/traffic/simulation.h"
#include "tests/core/reference_ledger.h"
#include "tests/support/catch.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace ringlab::test {
namespace {

void compareHolders(const State& state, const ReferenceLedger& model) {
    const Cluster& cluster = *state.cluster;
    Figures expected{.loads = std::vector<NodeLoad>(cluster.idCount())};
    for (KeyId id = 0; id < model.keys().size(); ++id) {
        const ReferenceLedger::Key& key = model.keys()[id];
        const std::vector<NodeId> holders = lookUp(state, state.keys->set().name(id)).holders;
        REQUIRE(std::set(holders.begin(), holders.end()) == key.holders);
        std::ranges::for_each(key.holders, [&](NodeId node) { ++expected.loads[node].copies; });
        const auto asked =
            std::ranges::find_if(key.placed, [&](NodeId node) { return cluster.isLive(node); });
        const std::size_t up = model.holdersUp(key);
        const bool isLost = key.holders.empty() && !key.isHomeless;
        const bool isAtRest = key.goal.empty() && !(key.placed.empty() && model.answersFor(key).second);
        expected.lost += isLost ? 1 : 0;
        expected.unavailable +=
            !isLost && (up == 0 || key.placed.empty()) && (isAtRest || (up == 0 && !key.goal.empty())) ? 1
                                                                                                       : 0;
        expected.misrouted += isAtRest && up > 0 && !key.placed.empty() &&
                                      (asked == key.placed.end() || !key.holders.contains(*asked))
                                  ? 1
                                  : 0;
        expected.underReplicated +=
            up > 0 && up < std::min<std::size_t>(cluster.settings().replicas, cluster.memberCount()) ? 1 : 0;
    }
    REQUIRE(
        std::ranges::equal(state.figures.loads, expected.loads, {}, &NodeLoad::copies, &NodeLoad::copies));
    REQUIRE(state.figures.lost == expected.lost);
    REQUIRE(state.figures.unavailable == expected.unavailable);
    REQUIRE(state.figures.misrouted == expected.misrouted);
    REQUIRE((!state.placement->copiesByOwner().empty() ||
             state.figures.underReplicated == expected.underReplicated));
}

void compareTransfers(const Transition& transition, const ReferenceLedger& model) {
    std::map<NodeId, std::uint32_t> received;
    std::uint64_t total = 0;
    for (const Flow& flow : transition.after->ledger.transfers) {
        received[flow.to] += flow.keys;
        total += flow.keys;
        REQUIRE(flow.keys <= model.entitled().at({flow.from, flow.to}));
    }
    REQUIRE(received == model.received());
    REQUIRE(transition.copiesSent == total);
}

/// Only for a step in which nothing is on its way.
void compareRequests(const State& state, const ReferenceLedger& model, const StepTraffic& traffic) {
    const auto [read, write] = model.quorums();
    const bool writes = state.cluster->settings().writes > 0;
    std::vector<std::pair<bool, bool>> fails;
    std::uint32_t notServed = 0;
    for (const ReferenceLedger::Key& key : model.keys()) {
        const auto [answers, hasData] = model.answersFor(key);
        fails.emplace_back(!hasData || answers < read, answers < write);
        notServed += fails.back().first || (writes && fails.back().second) ? 1 : 0;
    }
    REQUIRE(state.figures.notServed == notServed);
    std::uint32_t failed = 0;
    RequestStream stream(state.keys->set(), state.cluster->settings(), traffic.step);
    for (std::uint32_t sent = 0; sent < stream.size(); ++sent) {
        const KeyRequest request = stream.next();
        failed += (request.isWrite ? fails[request.key].second : fails[request.key].first) ? 1 : 0;
    }
    // A stand-in can answer a read with what was written to it.
    REQUIRE((traffic.total.failed == failed ||
             (state.cluster->traits().isSloppy && writes && traffic.total.failed < failed)));
}

QJsonObject reportOf(const std::string& fields) {
    return QJsonDocument::fromJson(formatReport(lastStepOf(fields))).object();
}

/// The seeds go through every rule, without traffic and with each kind of quorum.
Scenario scenarioWithSomeTraffic(unsigned seed) {
    const unsigned round = seed / allRules().size();
    Scenario scenario =
        randomScenario(seed, round % 5 == 4 ? allRules() : std::vector{allRules()[seed % allRules().size()]});
    if (round % 3 > 0) {
        scenario.settings = changed(scenario.settings, {.mode = TrafficMode::Database,
                                                        .requests = 200,
                                                        .writes = round % 4 == 0 ? 0 : 0.3,
                                                        .readQuorum = round / 3 % 3,
                                                        .writeQuorum = round / 9 % 3,
                                                        .sloppy = round % 7 < 2,
                                                        .bandwidth = round % 3 == 1 ? 1 : 100});
    }
    return scenario;
}

} // namespace

TEST_CASE("Under every rule, holders, transfers and requests agree with the brute-force model") {
    std::size_t stepsWithFailures = 0;
    std::size_t stepsLeftWaiting = 0;
    for (unsigned seed = 0; seed < 30 * allRules().size(); ++seed) {
        const Scenario scenario = scenarioWithSomeTraffic(seed);
        CAPTURE(formatScenario(scenario));
        Replay replay(scenario);
        Simulation simulation;
        ReferenceLedger model(replay.state(0));
        for (std::size_t step = 0; step <= scenario.steps.size(); ++step) {
            CAPTURE(step);
            const Transition transition = replay.transition(step);
            if (step > 0) {
                model.apply(*scenario.steps[step - 1], transition.after);
            }
            compareHolders(*transition.after, model);
            compareTransfers(transition, model);
            if (const std::span<const TrafficPointer> traffic = simulation.upTo(step, replay);
                !traffic.empty()) {
                REQUIRE(traffic.back()->ticks.back().bytesMoved == transition.copiesSent * 1'000'000);
                if (traffic.back()->bytesToMove == 0) {
                    compareRequests(*transition.after, model, *traffic.back());
                    stepsWithFailures += traffic.back()->total.failed > 0 ? 1 : 0;
                }
                stepsLeftWaiting +=
                    traffic.back()->bytesToMove > traffic.back()->ticks.back().bytesMoved ? 1 : 0;
            }
        }
    }
    CHECK(stepsWithFailures > 100);
    CHECK(stepsLeftWaiting > 100);
}

TEST_CASE("With enough bandwidth and one copy needed, traffic changes nothing in the report") {
    for (unsigned seed = 0; seed < 100; ++seed) {
        Scenario scenario = randomScenario(seed, allRules());
        Replay still(scenario);
        scenario.settings =
            changed(scenario.settings,
                    {.mode = TrafficMode::Database, .readQuorum = 1, .writeQuorum = 1, .bandwidth = 1000});
        Replay busy(scenario);
        CAPTURE(formatScenario(scenario));
        for (std::size_t step = 0; step <= scenario.steps.size(); ++step) {
            REQUIRE(formatReport(busy.transition(step)) == formatReport(still.transition(step)));
        }
    }
}

TEST_CASE("The effective share is the part of all positions on which a node is placed") {
    for (unsigned seed = 0; seed < 60; ++seed) {
        Scenario scenario =
            randomScenario(seed, {&ruleById("ring"), &ruleById("partitions"), &ruleById("couchbase")});
        scenario.settings.space = Space::ofSize(100);
        const std::shared_ptr<const State> state = Replay(scenario).state(0);
        const Space space = state->cluster->settings().space;
        std::vector<double> expected(state->cluster->idCount());
        for (Position position = 0; position <= space.last(); ++position) {
            for (const NodeId node : state->placement->route(position, std::nullopt).nodes) {
                expected[node] += 1 / space.size();
            }
        }
        CHECK_THAT(effectiveShares(*state->cluster, *state->placement, state->figures),
                   Catch::Matchers::Approx(expected).margin(1e-12));
    }
    // Each datacenter holds everything once: a and c have three quarters of theirs.
    const QJsonArray nodes =
        reportOf(R"("system": "cassandra", "options": {"datacenters": {"x": 1, "y": 1}}, "nodes": [
  {"name": "a", "dc": "x", "tokens": [0]}, {"name": "b", "dc": "x", "tokens": ["4611686018427387904"]},
  {"name": "c", "dc": "y", "tokens": [1]}, {"name": "d", "dc": "y", "tokens": ["4611686018427387905"]}])")
            [u"nodes"]
                .toArray();
    for (int node = 0; node < 4; ++node) {
        CHECK(nodes[node][u"effective_share"].toDouble() == Approx(node % 2 == 0 ? 0.75 : 0.25));
    }
    CHECK(reportOf(R"("strategy": "modulo", "nodes": ["a"])")[u"nodes"][0][u"effective_share"].isNull());
}

TEST_CASE("A removed database is leaving, and serves, until it has handed its data over") {
    const std::string story =
        R"("strategy": "modulo", "nodes": ["A", "B"], "keys": {"count": 30}, "hash": "sum",
  "traffic": {"mode": "database", "bandwidth": 1}, "steps": [{"remove": "B"})";
    // Half of the 30 sums are odd, and 10 of those keys leave in a step.
    const QJsonObject during = reportOf(story + "]");
    CHECK(during[u"nodes"][1][u"leaving"].toBool());
    CHECK(during[u"nodes"][1][u"copies"].toInt() == 5);
    CHECK(during[u"not_served"].toInt(-1) == 0);
    CHECK(during[u"transfers"].toArray() ==
          QJsonArray{QJsonObject{{QStringLiteral("from"), QStringLiteral("B")},
                                 {QStringLiteral("to"), QStringLiteral("A")},
                                 {QStringLiteral("copies"), 10}}});
    const QJsonObject after = reportOf(story + R"(, {"pause": true}])");
    CHECK(after[u"nodes"].toArray().size() == 1);
    CHECK(after[u"copied"].toInt() == 5);
}

} // namespace ringlab::test
