#include "core/io/report.h"
#include "core/ledger/replay.h"
#include "core/rules/rules.h"
#include "tests/core/reference_model.h"
#include "tests/support/catch.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"

#include <random>

namespace ringlab::test {
namespace {

Names namesOf(const State& state, NodeList nodes) {
    Names names;
    for (const NodeId node : nodes) {
        names.push_back(state.cluster->node(node).name);
    }
    return names;
}

std::string ownerOf(const ReferenceModel::Key& key) {
    return key.placed.empty() ? "" : key.placed.front();
}

void compareKeys(const State& state, const ReferenceModel& model) {
    for (const ReferenceModel::Key& key : model.keys()) {
        const Lookup lookup = lookUp(state, key.name);

        REQUIRE(nodesOf(state, key.name) == key.placed);
        REQUIRE(namesOf(state, lookup.route.nodes) == key.placed);
        NodeId owner = noNode;
        state.placement->findOwners({&lookup.position, 1}, {&owner, 1});
        REQUIRE(owner == firstOf(lookup.route.nodes));
    }
}

void compareLoads(const State& state, const ReferenceModel& model) {
    const Space space = model.settings().space;
    const bool countsShares = model.settings().rule == &ruleById("ring") && space.last() < 100;
    std::map<std::string, double> shares;
    for (Position position = 0; countsShares && position <= space.last(); ++position) {
        shares[ownerOf({.placed = model.placeAt(position)})] += 1 / space.size();
    }
    for (const NodeSpec& node : model.nodes()) {
        const NodeLoad& load = state.figures.loads[state.cluster->find(node.name).value()];
        REQUIRE(load.keys == std::ranges::count(model.keys(), node.name, ownerOf));

        if (countsShares) {
            REQUIRE(load.share.value() == Approx(shares[node.name]));
        }
    }
}

void compareFlows(const Transition& transition, const ReferenceModel& before, const ReferenceModel& after) {
    using Counts = std::map<std::pair<std::string, std::string>, std::uint32_t>;
    Counts expected;
    for (std::size_t index = 0; index < after.keys().size(); ++index) {
        const ReferenceModel::Key& key = after.keys()[index];
        if (ownerOf(before.keys()[index]) != ownerOf(key)) {
            ++expected[{ownerOf(before.keys()[index]), ownerOf(key)}];
        }
    }
    const auto name = [&](NodeId node) {
        return node == noNode ? "" : transition.after->cluster->node(node).name;
    };
    Counts actual;
    for (const Flow& flow : transition.flows) {
        actual[{name(flow.from), name(flow.to)}] = flow.keys;
    }
    REQUIRE(actual == expected);
}

std::vector<QByteArray> reportsInOrder(Replay& replay) {
    std::vector<QByteArray> reports;
    for (std::size_t step = 0; step <= replay.scenario().steps.size(); ++step) {
        reports.push_back(formatReport(replay.transition(step)));
    }
    return reports;
}

} // namespace

TEST_CASE("Every step of a random scenario agrees with the brute-force model") {
    for (unsigned seed = 0; seed < 250; ++seed) {
        const Scenario scenario = randomScenario(seed, {&ruleById("ring"), &ruleById("modulo")});
        Replay replay(scenario);
        ReferenceModel model(scenario);
        for (std::size_t step = 0; step <= scenario.steps.size(); ++step) {
            CAPTURE(seed, step);
            const ReferenceModel before = model;
            if (step > 0) {
                model.apply(*scenario.steps[step - 1]);
            }
            const Transition transition = replay.transition(step);
            compareKeys(*transition.after, model);

            compareLoads(*transition.after, model);
            compareFlows(transition, before, model);
        }
    }
}

TEST_CASE("Jumps and edits give what playing from the start gives") {
    const Step repair = RepairStep{};
    Replay reused;
    std::mt19937 dice(7);
    for (unsigned seed = 0; seed < 100; ++seed) {
        Scenario whole = randomScenario(seed, seed % 2 == 0 ? allRules() : textbookRules());
        whole.settings =
            changed(whole.settings,
                    {.mode = seed % 3 == 0 ? TrafficMode::Database : TrafficMode::Off, .bandwidth = 1});
        Replay inOrder(whole);
        const std::vector<QByteArray> reports = reportsInOrder(inOrder);
        for (int jump = 0; jump < 6; ++jump) {
            const std::size_t step = dice() % reports.size();
            CAPTURE(seed, step);
            Scenario edited = whole;
            edited.steps.resize(step);
            edited.steps.emplace_back(repair);
            reused.follow(edited);
            REQUIRE(formatReport(reused.transition(step)) == reports[step]);
            reused.transition(step + 1);
        }
    }
}

TEST_CASE("A timeline longer than the checkpoints still knows its history") {
    std::string steps = R"({"fail": "DB 4"}, {"remove": "DB 4"})";
    for (int round = 0; round < 200; ++round) {
        steps += R"(, {"add": "X"}, {"remove": "X"})";
    }
    Replay replay(scenarioWith(numberedNodes(5) + R"(, "keys": {"count": 240}, "steps": [)" + steps + "]"));
    for (const std::size_t step : {402, 7, 399, 150, 2}) {
        CHECK(replay.transition(step).after->figures.lost == 33);
    }
    CHECK(replay.loads(1).failed[3]);
    CHECK_FALSE(replay.loads(2).loads[3].has_value());
}

TEST_CASE("Going back to a dropped checkpoint gives the state that it held") {
    for (unsigned seed = 0; seed < 20; ++seed) {
        Scenario scenario = scenarioWith(
            numberedNodes(6) + R"(, "replicas": 2, "keys": {"count": 200}, "steps": [{"fail": "DB 1"}])");
        std::mt19937 dice(seed);
        for (Cluster cluster(scenario, 1); scenario.steps.size() < 300;
             cluster.apply(*scenario.steps.back())) {
            const NodeId node = 1 + dice() % 5;
            const Step step = StatusStep{cluster.isLive(node) ? StatusChange::Fail : StatusChange::Recover,
                                         {cluster.node(node).name}};
            scenario.steps.emplace_back(step);
        }
        Replay replay(scenario);
        const std::vector<QByteArray> reports = reportsInOrder(replay);
        for (int jump = 0; jump < 50; ++jump) {
            const std::size_t step = dice() % reports.size();
            CAPTURE(seed, step);
            REQUIRE(formatReport(replay.transition(step)) == reports[step]);
        }
    }
}

TEST_CASE("Cancelled work stops") {
    Cancellation cancellation;
    cancellation.request();
    Replay replay(scenarioWith(failureStory));
    CHECK_THROWS_AS(replay.transition(3, cancellation), Cancelled);
    CHECK(replay.transition(3).moved == 33);
}

} // namespace ringlab::test
