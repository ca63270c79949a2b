#include "core/base/limits.h"
#include "core/placement/ring_placement.h"
#include "core/studies/evenness.h"
#include "core/studies/trials.h"

#include <cmath>

namespace ringlab {
namespace {

/// The expected largest of n shares, over their mean. A node's share is a sum of v exponential gaps, so a
/// gamma variable.
double expectedPeak(int nodes, double vnodes) {
    const double step = std::sqrt(vnodes) / 200;
    const double first = std::max(0.0, vnodes - 8 * std::sqrt(vnodes));
    const double logGamma = std::lgamma(vnodes);
    double below = 0;
    double peak = first;
    for (int slice = 0; slice < 5000; ++slice) {
        const double size = first + (slice + 0.5) * step;
        const double mass = std::exp((vnodes - 1) * std::log(size) - size - logGamma) * step;
        peak += (1 - std::pow(std::min(1.0, below + mass / 2), nodes)) * step;
        below += mass;
    }
    return peak / vnodes;
}

} // namespace

ExperimentResult measureBalance(const Trials& trials) {
    const ExperimentSetup& setup = trials.setup();
    int needed = 1;
    while (chanceWithin(setup.databases, needed, 1 + setup.tolerance / 100.0) < 0.95) {
        ++needed;
    }
    // The trials go on past the answer, as far as a ring may.
    std::vector<double> vnodes{1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000};
    for (const double more : {5e3, 1e4, 2e4, 5e4, 1e5, 2e5}) {
        if (vnodes.back() < 1.5 * needed && more * setup.databases <= limits::tokens) {
            vnodes.push_back(more);
        }
    }
    ExperimentResult result{
        setup, trials.run(vnodes, [&](std::int64_t seed) {
            Trials::Values overloads(1);
            for (const double count : vnodes) {
                trials.throwIfCancelled();
                const RingPlacement ring(
                    {std::make_shared<const Cluster>(trialScenario(setup.databases, count, seed))});
                overloads[0].push_back(100 * (std::ranges::max(ring.shares().value()) * setup.databases - 1));
            }
            return overloads;
        })};
    result.curves[0].subject = Quantity::Overload;
    for (const Curve::Point& point : result.curves[0].points) {
        if (!result.measuredVnodes && point.high <= setup.tolerance) {
            result.measuredVnodes = static_cast<int>(point.x);
        }
    }
    result.predictedVnodes = needed;
    result.curves.push_back(theoryCurve(Quantity::Overload, vnodes, [&](double count) {
        return 100 * (expectedPeak(setup.databases, count) - 1);
    }));
    result.curves.push_back(
        theoryCurve(Quantity::Tolerance, vnodes, [&](double) { return setup.tolerance; }));
    return result;
}

} // namespace ringlab
