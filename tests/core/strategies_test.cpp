#include "core/ledger/replay.h"
#include "core/model/vocabulary.h"
#include "core/rules/rules.h"
#include "tests/support/catch.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"

#include <set>

namespace ringlab::test {
namespace {

std::vector<std::vector<NodeId>> placementOf(const State& state) {
    std::vector<std::vector<NodeId>> lists;
    for (const KeyRank rank : state.keys->ranks()) {
        const NodeList nodes = state.placed->nodesOfKey(rank);
        lists.emplace_back(nodes.begin(), nodes.end());
    }
    return lists;
}

void checkCopies(const State& state) {
    const Cluster& cluster = *state.cluster;
    const auto racksOf = [&](const std::vector<NodeId>& nodes) {
        std::set<std::string> racks;
        for (const NodeId node : nodes) {
            racks.insert(cluster.node(node).rack.empty() ? "own " + cluster.node(node).name
                                                         : cluster.node(node).rack);
        }
        return racks.size();
    };
    const std::size_t copies = std::min<std::size_t>(cluster.settings().replicas, cluster.liveCount());
    KeyId key = 0;
    for (const std::vector<NodeId>& nodes : placementOf(state)) {
        REQUIRE(nodes.size() == copies);
        REQUIRE(std::set(nodes.begin(), nodes.end()).size() == copies);
        REQUIRE(std::ranges::all_of(nodes, [&](NodeId node) { return cluster.isLive(node); }));
        REQUIRE(lookUp(state, state.keys->set().name(key++)).route.nodes == nodes);
        if (cluster.settings().rackAware) {
            REQUIRE(racksOf(nodes) == std::min(copies, racksOf(cluster.liveNodes())));
        }
    }
}

} // namespace

TEST_CASE("Under every strategy, keys have distinct live nodes and untouched nodes are left alone") {
    const std::set promising{&ruleById("ring"), &ruleById("partitions"), &ruleById("rendezvous"),
                             &ruleById("multi-probe"), &ruleById("chord")};
    for (const Rule* strategy : textbookRules()) {
        for (unsigned seed = 0; seed < 60; ++seed) {
            Replay replay(randomScenario(seed, {strategy}));
            for (std::size_t step = 0; step <= replay.scenario().steps.size(); ++step) {
                INFO(std::string(strategy->profile().id) + ", seed " + std::to_string(seed) + ", step " +
                     std::to_string(step));
                const Transition transition = replay.transition(step);
                checkCopies(*transition.after);
                REQUIRE(transition.leastMoved <= transition.moved);
                const bool isRespaced = transition.after->placement->tokens() != nullptr &&
                                        transition.after->cluster->settings().spread == Spread::Even;
                // A failed node's partitions are on loan, so those that it gives up leave their borrowers.
                const bool rehomesLoans = strategy == &ruleById("partitions") && transition.step &&
                                          std::holds_alternative<EditStep>(**transition.step) &&
                                          transition.after->cluster->isFailed(transition.subjects.front());
                if (promising.contains(strategy) && !transition.subjects.empty() && !isRespaced &&
                    !rehomesLoans) {
                    REQUIRE(transition.movedBetweenOthers == 0);
                }
            }
        }
    }
}

TEST_CASE("Under every strategy, recovering at once from a failure restores the placement") {
    for (const Rule* strategy : textbookRules()) {
        for (unsigned seed = 0; seed < 60; ++seed) {
            INFO(std::string(strategy->profile().id) + ", seed " + std::to_string(seed));
            Scenario scenario = randomScenario(seed, {strategy});
            scenario.steps.resize(seed % scenario.steps.size());
            const std::size_t before = scenario.steps.size();
            const Cluster cluster(scenario, before);
            for (const NodeId node : cluster.liveNodes()) {
                for (const StatusChange change : {StatusChange::Fail, StatusChange::Recover}) {
                    scenario.steps.emplace_back(StatusStep{change, {cluster.node(node).name}});
                }
                Replay replay(scenario);
                REQUIRE(placementOf(*replay.state(scenario.steps.size())) ==
                        placementOf(*replay.state(before)));
            }
        }
    }
}

TEST_CASE("Strategies that use weights give a heavier node its share") {
    const std::string strategy = GENERATE("ring", "partitions", "rendezvous", "maglev", "bounded-load");
    const Transition start = lastStepOf(R"("nodes": ["A", "B", {"name": "C", "weight": 3}], "vnodes": 1000,
        "keys": {"count": 50000}, "strategy": ")" +
                                        strategy + '"');
    CHECK(start.after->figures.loads[2].keys == Approx(30'000).epsilon(0.03));
}

TEST_CASE("A whole rack can fail without loss when copies are on different racks") {
    const std::string story =
        R"("replicas": 2, "keys": {"count": 500}, "steps": [{"fail": {"rack": "x"}}], "nodes": [
        {"name": "A", "rack": "x"}, {"name": "B", "rack": "x"}, {"name": "C", "rack": "y"}, {"name": "D", "rack": "y"}])";
    CHECK(lastStepOf(story).subjects == std::vector<NodeId>{0, 1});
    CHECK(lastStepOf(story).after->figures.unavailable > 0);
    CHECK(lastStepOf(story + R"(, "rack_aware": true)").after->figures.unavailable == 0);
}

TEST_CASE("A pane's own settings stay its own") {
    const Scenario scenario =
        scenarioWith(numberedNodes(3) + R"(, "compare": [{"vnodes": 1}, {"hash": "sha1"}],
        "steps": [{"set": {"vnodes": 9, "replicas": 2}}])");
    const Settings first = Cluster(paneScenario(scenario, 0), 1).settings();
    const Settings second = Cluster(paneScenario(scenario, 1), 1).settings();
    CHECK(first == changed(defaultSettings, {.vnodes = 1, .replicas = 2}));
    CHECK(second == changed(defaultSettings, {.hash = HashKind::Sha1, .vnodes = 9, .replicas = 2}));
}

} // namespace ringlab::test
