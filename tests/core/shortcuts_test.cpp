#include "core/io/report.h"
#include "core/io/scenario_file.h"
#include "core/ledger/replay.h"
#include "core/rules/rules.h"
#include "tests/support/catch.h"
#include "tests/support/scenarios.h"

#include <map>
#include <random>

namespace ringlab::test {
namespace {

// Large clusters take shortcuts that small ones never reach. Each is held against the long way round.

std::vector<NodeId> nodesAt(const State& state, KeyRank rank) {
    const NodeList nodes = state.placed->nodesOfKey(rank);
    return {nodes.begin(), nodes.end()};
}

void addRandomSteps(Scenario& scenario, int count, std::mt19937& dice) {
    for (Cluster cluster(scenario); std::ssize(scenario.steps) < count;
         cluster.apply(*scenario.steps.back())) {
        const NodeId node = cluster.members()[dice() % cluster.memberCount()];
        const std::string name = cluster.node(node).name;
        const std::array<Step, 4> steps{
            joining({"new " + std::to_string(scenario.steps.size()), 1.0 + static_cast<double>(dice() % 2)}),
            StatusStep{cluster.isFailed(node) ? StatusChange::Recover : StatusChange::Fail, {name}},
            StatusStep{StatusChange::Remove, {name}}, EditStep{{{name, 0.5}}}};
        scenario.steps.emplace_back(steps[dice() % steps.size()]);
    }
}

/// NetworkTopologyStrategy as one walk round the whole ring.
std::vector<NodeId> walkedCopies(const State& state, Position position, std::map<std::string, int> wanted) {
    const Cluster& cluster = *state.cluster;
    std::map<std::string, std::set<std::string>> racks;
    for (const NodeId node : cluster.members()) {
        racks[cluster.node(node).datacenter].insert(cluster.node(node).rack);
    }
    std::map<std::string, int> repeats;
    for (const auto& [name, copies] : wanted) {
        repeats[name] = copies - static_cast<int>(std::exchange(racks[name], {}).size());
    }
    std::vector<NodeId> nodes;
    const TokenRing& ring = *state.placement->tokens();
    for (std::size_t passed = 0, token = ring.firstMet(position); passed < ring.all().size();
         ++passed, token = ring.after(token)) {
        const NodeId node = ring.all()[token].node;
        const NodeSpec& spec = cluster.node(node);
        if (wanted[spec.datacenter] > 0 && !std::ranges::contains(nodes, node) &&
            (racks[spec.datacenter].insert(spec.rack).second || repeats[spec.datacenter]-- > 0)) {
            --wanted[spec.datacenter];
            nodes.push_back(node);
        }
    }
    return nodes;
}

} // namespace

TEST_CASE("Placing only the keys that a step can change gives what looking each one up does") {
    for (unsigned seed = 0; seed < 36; ++seed) {
        std::mt19937 dice(seed);
        Scenario scenario = scenarioWith(numberedNodes(60) + R"(, "keys": {"count": 400})");
        scenario.settings =
            changed(scenario.settings,
                    {.rule = &ruleById(std::array{"rendezvous", "multi-probe", "bounded-load"}[seed % 3]),
                     .space = seed % 4 == 0 ? Space::ofSize(1000) : Space::ofBits(seed % 4 == 1 ? 64 : 32),
                     .direction = seed % 5 < 2 ? Direction::Counterclockwise : Direction::Clockwise,
                     .replicas = 1 + dice() % 3});
        addRandomSteps(scenario, 12, dice);
        Replay replay(scenario);
        for (std::size_t step = 1; step <= scenario.steps.size(); ++step) {
            CAPTURE(seed, step);
            const std::shared_ptr<const State> state = replay.transition(step).after;
            for (KeyRank rank = 0; rank < state->keys->size(); ++rank) {
                REQUIRE(nodesAt(*state, rank) ==
                        state->placement->route(state->keys->positions()[rank], rank).nodes);
            }
        }
    }
}

TEST_CASE("In a large auction, the copies go to the highest scores") {
    Scenario scenario = scenarioWith(numberedNodes(200) +
                                     R"(, "strategy": "rendezvous", "replicas": 3, "keys": {"count": 2000})");
    std::mt19937 dice(1);
    addRandomSteps(scenario, GENERATE(0, 40), dice);
    const std::shared_ptr<const State> state = Replay(scenario).state(scenario.steps.size());
    for (KeyRank rank = 0; rank < state->keys->size(); ++rank) {
        std::vector<NodeId> nodes = state->cluster->liveNodes();
        std::ranges::partial_sort(nodes, nodes.begin() + 3, std::greater(), [&](NodeId node) {
            return state->placement->score(state->keys->positions()[rank], node).value();
        });
        nodes.resize(3);
        REQUIRE(nodesAt(*state, rank) == nodes);
    }
}

TEST_CASE("Leaping over a run of joins ends where playing each one does") {
    const std::string rule = GENERATE(R"("system": "redis")", R"("strategy": "partitions", "partitions": 7)",
                                      R"("strategy": "partitions", "replicas": 2)",
                                      R"("strategy": "partitions", "partitions": 5000)");
    Scenario scenario = scenarioWith(numberedNodes(4) + ", " + rule +
                                     R"(, "keys": {"count": 3000}, "steps": [{"remove": "DB 2"}])");
    for (int join = 0; join < 130; ++join) {
        AddStep step = joining({"n" + std::to_string(join)});
        if (join == 60) {
            step.nodes.push_back({"its twin"});
        }
        const Step added = step;
        scenario.steps.emplace_back(added);
    }
    Replay stepwise(scenario);
    for (std::size_t step = 0; step <= scenario.steps.size(); ++step) {
        const Transition played = stepwise.transition(step);
        if (step % 13 == 0 || step == 62) {
            CAPTURE(rule, step);
            const Transition leapt = Replay(scenario).transition(step);
            REQUIRE(leapt.after->placement->table()->owners == played.after->placement->table()->owners);
            REQUIRE(formatReport(leapt) == formatReport(played));
        }
    }
}

TEST_CASE("A Redis master that has become a replica gets no slots from a run of joins") {
    const Transition last = lastStepOf(R"("system": "redis", "keys": {"count": 3000}, "nodes": ["B", "C",
        {"name": "r1", "replica_of": "A"}, {"name": "r2", "replica_of": "A"}, {"name": "r3", "replica_of": "B"}, "A"],
        "steps": [{"fail": "A"}, {"recover": "A"}, {"fail": "r3"}, {"recover": "r3"}, {"remove": ["r2", "r3"]},
        {"remove": "r1"}, {"add": "D"}, {"add": "E"}, {"add": "F"}, {"add": "G"}])");
    const NodeId replica = last.before->cluster->find("A").value();
    CHECK(last.before->placement->masterOf(replica) == 0);
    CHECK(last.before->figures.loads[replica].keys == 0);
    CHECK(last.before->figures.loads[0].share.value() == Approx(0.2).margin(0.001));
}

TEST_CASE(
    "Cassandra's small datacenters and racks get the copies that a walk round the whole ring gives them") {
    std::vector<NodeSpec> nodes;
    nodes.reserve(90);
    for (int node = 0; node < 90; ++node) {
        nodes.push_back({.name = "n" + std::to_string(node),
                         .rack = node % 40 == 7 ? "rare " + std::to_string(node) : "usual",
                         .datacenter = node < 2   ? "small"
                                       : node < 6 ? "idle"
                                                  : "big"});
    }
    const int copies = GENERATE(3, 12);
    Scenario scenario = scenarioWith(
        R"("system": "cassandra", "keys": {"count": 1500}, "options": {"datacenters": {"small": 3, "big": )" +
        std::to_string(copies) + "}}");
    scenario.nodes = nodes;
    const std::shared_ptr<const State> state = Replay(scenario).state(0);
    for (KeyRank rank = 0; rank < state->keys->size(); ++rank) {
        REQUIRE(nodesAt(*state, rank) ==
                walkedCopies(*state, state->keys->positions()[rank], {{"small", 3}, {"big", copies}}));
    }
}

TEST_CASE("Thousands of flows are summed and sorted as a few are") {
    const Transition step =
        lastStepOf(numberedNodes(120) + R"(, "strategy": "modulo", "keys": {"count": 40000}, "steps": [)" +
                   GENERATE(R"({"add": "new"}])", R"({"fail": "DB 3"}])"));
    std::map<std::pair<NodeId, NodeId>, std::uint32_t> counted;
    for (KeyRank rank = 0; rank < step.after->keys->size(); ++rank) {
        if (const std::pair ends(nodesAt(*step.before, rank).front(), nodesAt(*step.after, rank).front());
            ends.first != ends.second) {
            ++counted[ends];
        }
    }
    REQUIRE(step.flows.size() == counted.size());
    for (const Flow& flow : step.flows) {
        REQUIRE(std::pair(flow.keys, flow.keysWithData) ==
                std::pair(counted[{flow.from, flow.to}], step.copiesSent > 0 ? flow.keys : 0));
    }
    CHECK(std::ranges::is_sorted(step.flows, {}, [](const Flow& flow) {
        return std::tuple(-std::int64_t{flow.keys}, flow.from, flow.to);
    }));
}

TEST_CASE("What a ring would have moved is what a ring moves") {
    for (unsigned seed = 0; seed < 60; ++seed) {
        std::mt19937 dice(seed);
        Scenario scenario = scenarioWith(numberedNodes(8) + R"(, "keys": {"count": 300})");
        scenario.settings =
            changed(scenario.settings,
                    {.space = seed % 3 == 0 ? Space::ofBits(64) : Space::ofSize(8 + seed),
                     .direction = seed % 2 == 0 ? Direction::Counterclockwise : Direction::Clockwise});
        addRandomSteps(scenario, 5, dice);
        Replay ring(scenario);
        scenario.settings.rule = &ruleById("modulo");
        Replay modulo(scenario);
        for (std::size_t step = 1; step <= scenario.steps.size(); ++step) {
            CAPTURE(seed, step);
            if (const std::optional<Comparison> comparison = modulo.transition(step).comparison) {
                REQUIRE(comparison->moved == ring.transition(step).moved);
            }
        }
    }
}

} // namespace ringlab::test
