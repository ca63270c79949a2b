#include "core/io/scenario_file.h"
#include "core/io/traffic_report.h"
#include "core/model/vocabulary.h"
#include "core/rules/rules.h"
#include "core/traffic/simulation.h"
#include "tests/support/catch.h"
#include "tests/support/scenarios.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <memory>
#include <random>
#include <span>
#include <string>
#include <vector>

namespace ringlab::test {
namespace {

std::vector<TrafficPointer> simulated(const Scenario& scenario) {
    Replay replay(scenario);
    Simulation simulation;
    const std::span<const TrafficPointer> results = simulation.upTo(scenario.steps.size(), replay);
    return {results.begin(), results.end()};
}

/// Six nodes and 150 keys under any strategy, with random steps of the kinds allowed. At least two nodes
/// stay.
Scenario trafficStory(unsigned seed, const SettingsChange& traffic, const std::vector<StatusChange>& changes,
                      bool adds, int steps) {
    std::mt19937 dice(seed);

    Scenario scenario = scenarioWith(numberedNodes(6) + R"(, "keys": {"count": 150})");
    scenario.settings = changed(
        changed(defaultsFor(*allRules()[seed % allRules().size()]),
                {.partitions = 16, .options = {{&optionByName("table_size"), 251.0}}, .trafficSeed = seed}),
        traffic);
    while (std::ssize(scenario.steps) < steps) {
        const Cluster cluster(scenario, scenario.steps.size());
        const NodeId node = cluster.members()[dice() % cluster.memberCount()];
        const StatusChange change = changes[dice() % changes.size()];
        if (adds && dice() % 3 == 0) {
            scenario.steps.emplace_back(joining({"new " + std::to_string(scenario.steps.size())}));
        } else if (cluster.canUndergo(node, change) &&
                   (change != StatusChange::Remove || (cluster.memberCount() > 2 && cluster.isLive(node)))) {
            scenario.steps.emplace_back(StatusStep{change, {cluster.node(node).name}});
        }
    }
    return scenario;
}

} // namespace

TEST_CASE("Skewed requests follow Zipf's law, and a hot key takes its share") {
    const double skew = GENERATE(0.0, 0.5, 1.0, 2.0);
    const KeySet keys({}, 20);
    RequestStream stream(
        keys, changed(defaultSettings, {.requests = 200'000, .skew = skew, .hotKey = "key-19"}), 0);
    std::array<double, 20> parts{};
    double sum = 0;
    for (std::uint32_t sent = 0; sent < stream.size(); ++sent) {
        parts.at(stream.next().key) += 1.0 / stream.size();
        sum += sent < 20 ? std::pow(sent + 1, -skew) : 0;
    }
    for (std::size_t key = 0; key < 20; ++key) {
        CHECK(parts[key] ==
              Approx(0.7 * std::pow(key + 1, -skew) / sum + (key == 19 ? 0.3 : 0)).margin(0.005));
    }
}

TEST_CASE(
    "On the first change, warm caches miss exactly the moved keys, and exactly their users are logged out") {
    for (unsigned seed = 0; seed < 84; ++seed) {
        Scenario scenario = trafficStory(seed, {.replicas = 1, .mode = TrafficMode::Cache, .requests = 4000},
                                         {StatusChange::Remove}, true, 1);
        CAPTURE(formatScenario(scenario));
        const std::uint32_t moved = Replay(scenario).transition(1).moved;
        const std::vector<TrafficPointer> cache = simulated(scenario);
        REQUIRE(cache[0]->total.misses == 0);
        REQUIRE(cache[1]->total.misses == moved);
        scenario.settings.mode = TrafficMode::Sessions;
        REQUIRE(simulated(scenario)[1]->loggedOut == moved);
    }
}

TEST_CASE("A cache that failed comes back empty") {
    const std::vector<TrafficPointer> steps = simulated(scenarioWith(
        numberedNodes(5) +
        R"(, "keys": {"count": 240}, "traffic": {"requests": 9000}, "steps": [{"fail": "DB 4"}, {"recover": "DB 4"}])"));
    CHECK(steps[1]->total.misses == 33);
    CHECK(steps[2]->total.misses == 33);
}

TEST_CASE("With all nodes up, no request fails and no read is stale, however slowly the data moves") {
    for (unsigned seed = 0; seed < 63; ++seed) {
        const Scenario scenario = trafficStory(seed,
                                               {.replicas = 1 + seed % 4,
                                                .mode = TrafficMode::Database,
                                                .requests = 600,
                                                .writes = 0.5,
                                                .readQuorum = seed % 3,
                                                .writeQuorum = seed % 5,
                                                .bandwidth = 1 + seed % 9},
                                               {StatusChange::Remove}, true, 8);
        CAPTURE(formatScenario(scenario));
        for (const TrafficPointer& step : simulated(scenario)) {
            REQUIRE(step->total.failed + step->total.stale == 0);
        }
    }
}

TEST_CASE("Data moves at the set bandwidth, and goes on into the next step") {
    const std::string story =
        R"("strategy": "modulo", "nodes": ["A", "B"], "keys": {"count": 300}, "traffic": {"mode": "database", "bandwidth": 12}, "steps": [{"add": "C"}, {"pause": true}])";
    const std::vector<TrafficPointer> steps = simulated(scenarioWith(story));
    const std::uint64_t moved = Replay(scenarioWith(story)).transition(1).moved;
    CHECK(steps[1]->bytesToMove == moved * 1'000'000);
    CHECK(steps[1]->ticks.back().bytesMoved == 120'000'000);
    CHECK(steps[2]->ticks.back().bytesMoved == (moved - 120) * 1'000'000);
}

TEST_CASE("Strict quorums that overlap give no stale read, and those that do not give some") {
    std::uint32_t staleWithoutOverlap = 0;
    for (unsigned seed = 0; seed < 630; ++seed) {
        Scenario scenario = trafficStory(
            seed,
            {.replicas = 3,
             .mode = TrafficMode::Database,
             .requests = 500,
             .writes = 0.5,
             .readQuorum = 1 + seed / 21 % 3,
             .writeQuorum = 3 - seed / 21 % 3,
             .bandwidth = 8},
            {StatusChange::Fail, StatusChange::Recover, StatusChange::Recover, StatusChange::Remove}, true,
            12);
        scenario.settings.sloppy = false;
        if (!Cluster(scenario).traits().hasQuorums) {
            continue;
        }
        CAPTURE(formatScenario(scenario));
        for (const TrafficPointer& step : simulated(scenario)) {
            CHECK(step->total.stale == 0);
        }
        scenario.settings.readQuorum = scenario.settings.writeQuorum = 1;
        staleWithoutOverlap += simulated(scenario).back()->total.stale;
    }
    CHECK(staleWithoutOverlap > 0);
}

TEST_CASE("A hint is delivered once its holder and its target are both up") {
    const std::vector<TrafficPointer> steps = simulated(scenarioWith(
        R"("nodes": ["A", "B"], "keys": {"count": 100}, "traffic": {"mode": "database", "sloppy": true, "writes": 0.5},
        "steps": [{"fail": "A"}, {"fail": "B"}, {"recover": "A"}, {"recover": "B"}, {"pause": true}])"));
    const std::uint32_t heldForA = steps[1]->ticks.back().hintsHeld.at(1);
    CHECK(heldForA > 0);
    CHECK(steps[3]->ticks.back().hintsHeld.at(1) == heldForA);
    CHECK(steps[3]->total.stale > 0);
    CHECK(steps[4]->ticks.back().hintsDelivered == steps[3]->hintsHeld());
    CHECK(steps[5]->total.stale == 0);

    for (unsigned seed = 0; seed < 42; ++seed) {
        const Scenario scenario = trafficStory(
            seed, {.replicas = 3, .mode = TrafficMode::Database, .requests = 300, .sloppy = true},
            {StatusChange::Fail, StatusChange::Recover, StatusChange::Recover}, false, 12);
        CAPTURE(formatScenario(scenario));
        for (const TrafficPointer& step : simulated(scenario)) {
            const Cluster cluster(scenario, step->step);
            REQUIRE((cluster.failedCount() > 0 || step->hintsHeld() == 0));
            REQUIRE(std::ranges::all_of(step->deliveries, [&](const auto& pair) {
                return cluster.isLive(pair.first) && cluster.isLive(pair.second);
            }));
        }
    }
}

TEST_CASE("One failure brings a single-token ring down, and many virtual nodes hold") {
    const auto stepsWith = [](const char* vnodes) {
        const Scenario scenario = scenarioWith(
            numberedNodes(10) + vnodes +
            R"(, "keys": {"count": 10000}, "traffic": {"capacity": 1.5}, "steps": [{"fail": "DB 1"}])");
        QBuffer report;
        report.open(QIODevice::WriteOnly);
        writeTrafficReport(scenario, 1, report);
        return QJsonDocument::fromJson(report.data()).object().value(u"steps").toArray().size();
    };
    CHECK(stepsWith(R"(, "vnodes": 1, "spread": "even")") == 11);
    CHECK(stepsWith(R"(, "vnodes": 200)") == 2);
}

TEST_CASE("Going back, editing and cancelling give what a fresh simulation gives") {
    const SettingsChange traffic{
        .replicas = 3,
        .mode = GENERATE(TrafficMode::Cache, TrafficMode::Database, TrafficMode::Sessions),
        .skew = 0.8,
        .sloppy = true,
        .bandwidth = 3};
    const Scenario whole =
        trafficStory(0, traffic, {StatusChange::Fail, StatusChange::Recover, StatusChange::Remove}, true, 9);
    Scenario other = whole;
    other.steps.resize(4);
    other.steps.emplace_back(joining({"other"}));
    Replay replay(other);
    Simulation simulation;
    simulation.upTo(5, replay);
    replay.follow(whole);
    Cancellation cancelled;
    simulation.upTo(6, replay);
    cancelled.request();
    CHECK_THROWS_AS(simulation.upTo(8, replay, cancelled), Cancelled);
    const std::vector<TrafficPointer> fresh = simulated(whole);
    for (const std::size_t step : {2, 9, 5}) {
        const TrafficPointer again = simulation.upTo(step, replay).back();
        CHECK(again->loads == fresh[step]->loads);
        CHECK(again->total.misses + again->total.stale ==
              fresh[step]->total.misses + fresh[step]->total.stale);
    }
}

TEST_CASE("A step that sets only the traffic or the chart repairs nothing") {
    const std::string outage =
        numberedNodes(5) + R"(, "keys": {"count": 240}, "replicas": 2, "steps": [{"fail": "DB 4"}, )";
    const std::uint32_t shortOfCopies =
        Replay(scenarioWith(outage + R"({"pause": true}])")).state(1)->figures.underReplicated;
    REQUIRE(shortOfCopies > 0);
    Replay replay(scenarioWith(
        outage +
        R"({"set": {"traffic": {"skew": 1}}}, {"set": {"chart": "copies"}}, {"set": {"probes": 3}}])"));
    CHECK(replay.state(3)->figures.underReplicated == shortOfCopies);
    CHECK(replay.state(4)->figures.underReplicated == 0);
}

TEST_CASE("Traffic that is switched off keeps its settings in the file") {
    const Scenario off = scenarioWith(R"("traffic": {"mode": "off", "skew": 1})");
    CHECK(parseScenario(formatScenario(off)) == off);
    CHECK(scenarioWith(R"("traffic": {})").settings.mode == TrafficMode::Cache);
    CHECK(refusalOf([] {
              scenarioWith(R"("traffic": {"writes": 20})");
          }).contains(u"traffic: writes: must be a number from 0 to 1"));
}

TEST_CASE("A user whom nginx sends round robin still finds a server") {
    const std::vector<TrafficPointer> steps =
        simulated(scenarioWith(R"("system": "nginx", "traffic": {"mode": "sessions"}, "keys": {"count": 500},
            "nodes": ["a", {"name": "b", "weight": 20}], "steps": [{"fail": "b"}])"));
    CHECK(steps.back()->total.failed == 0);
    CHECK(steps.back()->loads.front() == steps.back()->total.requests);
}

} // namespace ringlab::test
