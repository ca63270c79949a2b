#include "core/io/report.h"
#include "core/io/scenario_file.h"
#include "core/ledger/replay.h"
#include "core/model/editing.h"
#include "core/model/new_nodes.h"
#include "core/model/switching.h"
#include "core/rules/rules.h"
#include "core/traffic/simulation.h"
#include "tests/support/catch.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"

namespace ringlab::test {
namespace {

Steps stepsOf(const std::string& steps) {
    return scenarioWith(numberedNodes(3) + R"(, "steps": [)" + steps + "]").steps;
}

} // namespace

TEST_CASE("An edit in the middle is a detour that keeps the later steps") {
    const Scenario story = scenarioWith(failureStory);
    Draft detour = withStep({story, 2}, StatusStep{StatusChange::Fail, {"DB 2"}});
    CHECK(detour.step == 3);
    CHECK(detour.scenario.steps == stepsOf(R"({"add": "DB 4"}, {"add": "DB 5"}, {"fail": "DB 2"})"));
    CHECK(withoutDetour(detour) == Draft{story, 2});
    CHECK(withDetourKept(detour).scenario.setAside.empty());
    CHECK(withoutDetour(withSettings(detour, {.vnodes = 20})).scenario == story);

    detour.step = 1;
    CHECK(withoutDetour(withStep(detour, RepairStep{})) == detour);
}

TEST_CASE("A setting changes where it was last set") {
    const Scenario story =
        scenarioWith(numberedNodes(3) + R"(, "steps": [{"set": {"vnodes": 8}}, {"add": "X"}])");
    CHECK(withSettings({story, 0}, {.vnodes = 5}).scenario.settings.vnodes == 5);
    CHECK(withSettings({story, 2}, {.replicas = 2}).scenario.settings.replicas == 2);
    const Scenario amended = withSettings({story, 2}, {.vnodes = 5}).scenario;
    CHECK(amended.settings.vnodes == 4);
    CHECK(amended.steps == stepsOf(R"({"set": {"vnodes": 5}}, {"add": "X"})"));
}

TEST_CASE("Changing one setting again amends its step, or takes it back") {
    const Draft start{scenarioWith(numberedNodes(3)), 0};
    const Draft once = withSettingsStep(start, {{.vnodes = 8}});
    CHECK(withSettingsStep(once, {{.vnodes = 9}}).scenario.steps == stepsOf(R"({"set": {"vnodes": 9}})"));
    CHECK(withSettingsStep(once, {{.vnodes = 4}}) == start);
    CHECK(withSettingsStep(once, {{.replicas = 2}}).step == 2);
}

TEST_CASE("Pins keep their place on the ring when the space changes") {
    const auto story = [](const std::string& space, const std::string& first, const std::string& last) {
        return scenarioWith(R"("space": )" + space + R"(, "nodes": [{"name": "A", "tokens": [)" + first +
                            R"(]}],
            "keys": {"list": [{"name": "k", "hash": )" +
                            first + R"(}]},
            "steps": [{"add": {"name": "B", "tokens": [)" +
                            last + "]}}]");
    };
    CHECK(withSettings({story("100", "30", "99"), 1}, {.space = Space::ofSize(1000)}).scenario ==
          story("1000", "300", "990"));
    CHECK(withSettings({story("100", "30", "99"), 1}, {.space = Space::ofSize(10)}).scenario ==
          story("10", "3", "9"));
}

TEST_CASE("Pins that follow a step's own space keep their place when that changes") {
    const Scenario story =
        scenarioWith(numberedNodes(3) +
                     R"(, "steps": [{"set": {"space": 1000}}, {"add": {"name": "D", "tokens": [900]}}])");
    CHECK(withSettings({story, 2}, {.space = Space::ofSize(100)}).scenario.steps ==
          stepsOf(R"({"set": {"space": 100}}, {"add": {"name": "D", "tokens": [90]}})"));
}

TEST_CASE("A step takes over only the settings that it already had") {
    const Scenario story = scenarioWith(numberedNodes(3) + R"(, "steps": [{"set": {"vnodes": 8}}])");
    const Scenario switched = withRule({story, 1}, ruleById("cassandra")).scenario;
    CHECK(switched.settings.rule == &ruleById("cassandra"));
    CHECK(switched.steps == story.steps);
    const Scenario both = withSettings({story, 1}, {.vnodes = 9, .replicas = 2}).scenario;
    CHECK(both.settings == changed(story.settings, {.replicas = 2}));
    CHECK(both.steps == stepsOf(R"({"set": {"vnodes": 9}})"));
}

TEST_CASE("A new name reaches every step") {
    CHECK(withName({scenarioWith(failureStory), 3}, "DB 4", "Oslo").scenario.steps ==
          stepsOf(R"({"add": "Oslo"}, {"add": "DB 5"}, {"fail": "Oslo"})"));
}

TEST_CASE("Starting here keeps the cluster and the later steps") {
    const Draft restarted = startingHere({scenarioWith(failureStory), 2});
    CHECK(restarted.step == 0);
    CHECK(restarted.scenario ==
          scenarioWith(numberedNodes(5) + R"(, "keys": {"count": 240}, "steps": [{"fail": "DB 4"}])"));
}

TEST_CASE("The next free name follows the last one") {
    const auto next = [](const std::string& fields) {
        const Scenario scenario = scenarioWith(fields);
        return nextFreeName(Cluster(scenario, scenario.steps.size()));
    };
    CHECK(next("") == "DB 1");
    CHECK(next(numberedNodes(3) + R"(, "steps": [{"remove": "DB 3"}])") == "DB 4");
    CHECK(next(R"("nodes": ["C", "A", "B"])") == "D");
    CHECK(next(R"("nodes": ["cache09"])") == "cache10");
    CHECK(next(R"("nodes": ["n99"])") == "n100");
    CHECK(next(R"("nodes": ["DB 3", "Oslo"])") == "DB 4");
}

TEST_CASE("Trying other rules and coming back loses no setting, even through a file") {
    const Draft start{
        scenarioWith(
            R"("vnodes": 100, "replicas": 2, "partitions": 12, "nodes": ["a", "b"], "steps": [{"set": {"vnodes": 7}}])"),
        1};
    Draft tour = start;
    for (const Rule* rule : allRules()) {
        CHECK(withRule(withRule(start, *rule), defaultRule()) == start);
        CHECK(Cluster(withRuleStep(withRuleStep(start, *rule), defaultRule()).scenario, 1).settings() ==
              Cluster(start.scenario, 1).settings());
        tour.scenario = parseScenario(formatScenario(withRule(tour, *rule).scenario));
    }
    CHECK(withRule(tour, defaultRule()).scenario.settings == start.scenario.settings);

    const Draft tuned = withSettings(withRule(start, ruleById("cassandra")), {.replicas = 5});
    CHECK(withRule(withRule(tuned, defaultRule()), ruleById("cassandra")) == tuned);
    const Draft compared = withPanes(start, {{.rule = &defaultRule(), .vnodes = 1}, {}});
    CHECK(withPaneRule(withPaneRule(compared, 0, ruleById("riak")), 0, defaultRule()) == compared);
}

TEST_CASE("Making a step the start changes no figure, no colour and no later step") {
    for (unsigned seed = 0; seed < 150; ++seed) {
        Scenario whole = randomScenario(seed, seed % 2 == 0 ? allRules() : std::vector{&defaultRule()});
        whole.settings =
            changed(whole.settings, {.mode = seed % 3 == 0 ? TrafficMode::Database : TrafficMode::Off,
                                     .requests = 100,
                                     .bandwidth = 1});
        const std::size_t first = 1 + seed % 3;
        const std::size_t start = first + seed % 7;
        const Scenario cut = parseScenario(
            formatScenario(startingHere({startingHere({whole, first}).scenario, start - first}).scenario));
        CAPTURE(formatScenario(whole), start);
        REQUIRE(cut.steps.size() == whole.steps.size() - start);
        Replay before(whole);
        Replay after(cut);
        const auto figuresOf = [](const std::shared_ptr<const State>& state) {
            return std::pair(formatReport(stillTransition(state)), state->cluster->members());
        };
        for (std::size_t step = 0; step <= cut.steps.size(); ++step) {
            REQUIRE(figuresOf(after.state(step)) == figuresOf(before.state(start + step)));
        }
        if (seed % 3 == 0) {
            Simulation old;
            Simulation fresh;
            REQUIRE(fresh.upTo(0, after).back()->loads == old.upTo(start, before).back()->loads);
        }
    }
}

} // namespace ringlab::test
