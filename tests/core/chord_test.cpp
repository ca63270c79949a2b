#include "core/ledger/replay.h"
#include "core/placement/fingers.h"
#include "core/rules/rules.h"
#include "core/studies/experiment.h"
#include "tests/support/catch.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"

namespace ringlab::test {
namespace {

void checkRoutesFrom(const State& state, NodeId start) {
    const Fingers& fingers = *state.placement->fingers();
    const std::uint64_t size = state.cluster->settings().space.last() + 1;
    const auto ownerOf = [&](Position position) {
        return state.placement->route(position % size, std::nullopt).nodes.front();
    };
    for (std::size_t row = 0; row < fingers.rowCount(); ++row) {
        REQUIRE(fingers.tableOf(start)[row].node ==
                ownerOf(fingers.positionOf(start) + (Position{1} << row)));
    }
    for (Position key = 0; key < size; key += size / 8) {
        NodeId node = start;
        for (const Hop& hop : fingers.route(start, key)) {
            const auto ahead = [&](Position position) {
                return (position + size - fingers.positionOf(node) - 1) % size;
            };
            NodeId best = ownerOf(fingers.positionOf(node) + 1);
            for (const Finger& finger :
                 best == ownerOf(key) ? std::vector<Finger>() : fingers.tableOf(node)) {
                const Position way = ahead(fingers.positionOf(finger.node));
                best = way < ahead(key) && way > ahead(fingers.positionOf(best)) ? finger.node : best;
            }
            REQUIRE((hop.from == node && hop.to == best && fingers.tableOf(node)[hop.row].node == best));
            node = hop.to;
        }
        REQUIRE(node == ownerOf(key));
    }
}

} // namespace

TEST_CASE("Chord gives the paper's fingers and route") {
    const Transition start = lastStepOf(chordPaper);
    const Fingers& fingers = *start.after->placement->fingers();
    std::vector<Position> table;
    for (const Finger& finger : fingers.tableOf(1)) {
        table.push_back(fingers.positionOf(finger.node));
    }
    CHECK(table == std::vector<Position>{14, 14, 14, 21, 32, 42});
    std::vector<std::pair<Position, std::size_t>> stops;
    for (const Hop& hop : fingers.route(1, 54)) {
        stops.emplace_back(fingers.positionOf(hop.to), hop.row);
    }
    CHECK(stops == std::vector<std::pair<Position, std::size_t>>{{42, 5}, {51, 3}, {56, 0}});
    CHECK(fingers.route(1, 5).empty());
    CHECK(fingers.route(1, 14).size() == 1);
}

TEST_CASE("Chord refuses a space that is no power of two, and says which would do") {
    CHECK(refusalOf([] { scenarioWith(R"("strategy": "chord", "space": 100)"); }).endsWith(u"such as 128"));
}

TEST_CASE(
    "On any ring, fingers are successors, each hop takes the closest finger, and changes are all listed") {
    for (unsigned seed = 0; seed < 40; ++seed) {
        Replay replay(randomScenario(seed, {&ruleById("chord")}));
        for (std::size_t step = 0; step <= replay.scenario().steps.size(); ++step) {
            CAPTURE(seed, step);
            const Transition transition = replay.transition(step);
            const Fingers& fingers = *transition.after->placement->fingers();
            const Fingers& earlier = *transition.before->placement->fingers();
            std::size_t changed = 0;
            for (const NodeId node : transition.after->cluster->liveNodes()) {
                checkRoutesFrom(*transition.after, node);
                for (std::size_t row = 0;
                     earlier.hasTable(node) && earlier.rowCount() == fingers.rowCount() &&
                     row < fingers.rowCount();
                     ++row) {
                    changed += earlier.tableOf(node)[row].node != fingers.tableOf(node)[row].node ? 1 : 0;
                }
            }
            for (const FingerChange& change : fingers.changesSince(earlier)) {
                changed -= change.lastRow - change.firstRow + 1;
            }
            REQUIRE(changed == 0);
        }
    }
}

TEST_CASE("A lookup takes about half of log N hops") {
    ExperimentSetup setup = usualSetup(ExperimentKind::Hops);
    setup.trials = 2;
    const ExperimentResult result = runExperiment(setup);
    CHECK(result.curves[1].points.back().x == 10'000);
    CHECK(result.curves[1].points.back().mean == Approx(6.64).margin(0.4));
    CHECK(result.curves[0].points.back().mean == Approx(7.64).margin(0.4));
}

} // namespace ringlab::test
