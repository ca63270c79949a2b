#include "core/io/scenario_file.h"
#include "core/ledger/replay.h"
#include "core/studies/evenness.h"
#include "tests/support/catch.h"
#include "tests/support/scenarios.h"

namespace ringlab::test {

TEST_CASE("A cut moves nothing, and leaves the data where the other design would have started") {
    const std::string cluster = numberedNodes(4) + R"(, "keys": {"count": 500}, "replicas": 2, )";
    const std::string design = GENERATE(R"("strategy": "jump")", R"("strategy": "partitions")",
                                        R"("hash": "xxh3")", R"("system": "redis")");
    const Scenario scenario = scenarioWith(
        cluster +
        R"("steps": [{"fail": ["DB 1", "DB 2"]}, {"set": {"vnodes": 9}}, {"recover": ["DB 1", "DB 2"]}, {"set": {)" +
        design + R"(}, "cut": true}])");
    const Transition step = Replay(scenario).transition(4);
    CHECK(step.moved == 0);
    CHECK(step.copiesSent == 0);
    const Transition fresh = lastStepOf(cluster + R"("vnodes": 9, )" + design);
    for (NodeId node = 0; node < 4; ++node) {
        CHECK(step.after->figures.loads[node].copies == fresh.after->figures.loads[node].copies);
    }
    CHECK(parseScenario(formatScenario(scenario)) == scenario);
}

TEST_CASE("Several databases join in one step, and end up as if they had joined in turn") {
    const std::string cluster = numberedNodes(2) + R"(, "keys": {"count": 500}, "steps": )";
    const Transition together = lastStepOf(cluster + R"([{"add": ["X", {"name": "Y", "weight": 2}]}])");
    const Transition inTurn = lastStepOf(cluster + R"([{"add": "X"}, {"add": {"name": "Y", "weight": 2}}])");
    CHECK(together.subjects == std::vector<NodeId>{2, 3});
    CHECK(together.moved == inTurn.after->figures.loads[2].keys + inTurn.after->figures.loads[3].keys);
}

TEST_CASE("Layers and the noun are saved with the scenario") {
    const Scenario scenario = scenarioWith(
        R"("noun": "caches", "figure": {"style": "plain", "show": ["counts"], "hide": ["keys"]}, "steps": [{"hide": ["arcs"]}])");
    CHECK(parseScenario(formatScenario(scenario)) == scenario);
    const Layers layers = scenario.layers.with(scenario.annotation(1).layers);
    CHECK((layers.shows(Layer::Counts) && layers.shows(Layer::Positions)));
    CHECK_FALSE((layers.shows(Layer::Keys) || layers.shows(Layer::Arcs) || layers.shows(Layer::Caption)));
}

TEST_CASE("About nine in ten random rings are as even as is called typical") {
    const auto [databases, vnodes] =
        GENERATE(std::pair(2, 1), std::pair(3, 4), std::pair(5, 64), std::pair(40, 8));
    int within = 0;
    for (int seed = 0; seed < 300; ++seed) {
        const Transition ring = lastStepOf(numberedNodes(databases) + R"(, "vnodes": )" +
                                           std::to_string(vnodes) + R"(, "seed": )" + std::to_string(seed));
        const Evenness evenness = evennessOf(*ring.after).value();
        within += evenness.factor >= evenness.typical.value().first &&
                          evenness.factor <= evenness.typical.value().second
                      ? 1
                      : 0;
    }
    CHECK(within > 250);
    CHECK(within < 290);
}

} // namespace ringlab::test
