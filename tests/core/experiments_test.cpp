#include "core/model/vocabulary.h"
#include "core/rules/rules.h"
#include "core/studies/experiment.h"
#include "tests/support/catch.h"
#include "tests/support/scenarios.h"

#include <atomic>

namespace ringlab::test {
namespace {

void checkFollows(const Curve& measured, const Curve& theory, double relative, double absolute) {
    REQUIRE((theory.isTheory && !measured.isTheory));
    for (std::size_t point = 0; point < measured.points.size(); ++point) {
        CAPTURE(measured.points[point].x);
        CHECK(measured.points[point].mean ==
              Approx(theory.points[point].mean).epsilon(relative).margin(absolute));
    }
}

} // namespace

TEST_CASE("Imbalance falls with virtual nodes as theory says") {
    const ExperimentResult result = runExperiment(usualSetup(ExperimentKind::Balance));
    checkFollows(result.curves[0], result.curves[1], 0.12, 0);
    // With one token each, the largest of n gaps averages the n-th harmonic number.
    CHECK(result.curves[1].points[0].mean == Approx(192.897).epsilon(0.001));
    CHECK(result.predictedVnodes.value() == Approx(620).epsilon(0.05));
    CHECK(result.measuredVnodes == 1000);
}

TEST_CASE("Only modulo moves far more than a newcomer's share") {
    const ExperimentResult result = runExperiment(usualSetup(ExperimentKind::Movement));
    REQUIRE(result.curves.size() == 10);
    CHECK(result.curves[8].points.back().mean == Approx(100.0 / 21));
    checkFollows(result.curves[1], result.curves[9], 0.02, 0);
    // The ring, fixed partitions, rendezvous, jump and Maglev.
    for (const std::size_t curve : {0, 2, 3, 4, 5}) {
        checkFollows(result.curves[curve], result.curves[8], 0.08, 0.4);
    }
}

TEST_CASE("More virtual nodes spread a failed node's load over more survivors") {
    const ExperimentResult result = runExperiment(usualSetup(ExperimentKind::Takeover));
    CHECK(result.curves[0].points.front().low == Approx(100));
    CHECK(result.curves[0].points.back().high < 25);
    checkFollows(result.curves[1], result.curves[2], 0.04, 0);
}

TEST_CASE("More virtual nodes make simultaneous failures more dangerous") {
    ExperimentSetup setup = usualSetup(ExperimentKind::DataLoss);
    const ExperimentResult result = runExperiment(setup);
    // With one token each, just 50 of the 19,600 sets of three are neighbours.
    CHECK(result.curves[0].points.front().mean == Approx(100.0 * 50 / 19'600).margin(0.08));
    checkFollows(result.curves[0], result.curves[1], 0.08, 0.15);
    setup.failures = 2;
    CHECK(runExperiment(setup).curves[0].points.back().high == 0);
    setup.failures = 51;
    CHECK(refusalOf([&] { runExperiment(setup); }).contains(u"more copies or failures"));
}

TEST_CASE("A join to nginx moves about the newcomer's fair share") {
    ExperimentSetup setup = usualSetup(ExperimentKind::SystemGrowth);
    const std::vector<const Rule*> systems = realSystems();
    setup.system = static_cast<int>(std::ranges::find(systems, &ruleById("nginx")) - systems.begin());
    const ExperimentResult result = runExperiment(setup);
    for (const Curve::Point& point : result.curves.front().points) {
        CHECK(point.mean == Approx(100 / (point.x + 1)).epsilon(0.15));
    }
}

TEST_CASE("A good hash fills every bin alike and the byte sum does not") {
    const ExperimentResult result = runExperiment(usualSetup(ExperimentKind::HashQuality));
    checkFollows(result.curves[static_cast<int>(HashKind::Md5)], result.curves.back(), 0.06, 0);
    CHECK(result.curves[static_cast<int>(HashKind::Sum)].points.front().high == 0);
}

TEST_CASE("An experiment repeats with its seed, reports progress and can be cancelled") {
    ExperimentSetup setup = usualSetup(ExperimentKind::Takeover);
    setup.trials = 8;
    const auto figure = [&] { return runExperiment(setup).curves[0].points.back().mean; };
    const double first = figure();
    CHECK(figure() == first);
    setup.seed = 1;
    CHECK(figure() != first);

    setup.trials = 10'000;
    Cancellation cancellation;
    std::atomic<int> reports = 0;
    CHECK_THROWS_AS(runExperiment(setup, cancellation,
                                  [&](double) {
                                      ++reports;
                                      cancellation.request();
                                  }),
                    Cancelled);
    CHECK(reports < 1000);
}

} // namespace ringlab::test
