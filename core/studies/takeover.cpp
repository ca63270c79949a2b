#include "core/ledger/replay.h"
#include "core/studies/trials.h"

#include <numeric>

namespace ringlab {
namespace {

/// The chance that a given survivor follows at least one of the failed node's tokens. Each of those lands in
/// one of the gaps between the tokens placed so far, and misses if that gap does not lead to the survivor.
double chanceOfInheriting(int nodes, int vnodes) {
    const double others = (nodes - 1.0) * vnodes;
    double missed = 1;
    for (int placed = 0; placed < vnodes; ++placed) {
        missed *= (others - vnodes + placed) / (others + placed);
    }
    return 1 - missed;
}

} // namespace

ExperimentResult measureTakeover(const Trials& trials) {
    const ExperimentSetup& setup = trials.setup();
    const std::vector<double> vnodes{1, 2, 4, 8, 16, 32, 64, 128, 256};
    const double survivors = setup.databases - 1;
    ExperimentResult result{
        setup, trials.run(vnodes, [&](std::int64_t seed) {
            Trials::Values values(2);
            for (const double count : vnodes) {
                trials.throwIfCancelled();
                Scenario scenario = trialScenario(setup.databases, count, seed);
                scenario.steps = {Step(StatusStep{StatusChange::Fail, {scenario.nodes->front().name}})};
                std::vector<double> inherited(static_cast<std::size_t>(setup.databases));
                for (const ChangedArc& arc : Replay(scenario).transition(1).changedArcs) {
                    inherited[arc.to] += arc.end - arc.begin;
                }
                values[0].push_back(100 * std::ranges::max(inherited) /
                                    std::accumulate(inherited.begin(), inherited.end(), 0.0));
                values[1].push_back(100 *
                                    static_cast<double>(std::ranges::count_if(
                                        inherited, [](double part) { return part > 0; })) /
                                    survivors);
            }
            return values;
        })};
    result.curves[0].subject = Quantity::LargestHeir;
    result.curves[1].subject = Quantity::HeirCount;
    result.curves.push_back(theoryCurve(Quantity::HeirCount, vnodes, [&](double count) {
        return 100 * chanceOfInheriting(setup.databases, static_cast<int>(count));
    }));
    result.curves.push_back(
        theoryCurve(Quantity::EvenHeirs, vnodes, [&](double) { return 100 / survivors; }));
    return result;
}

} // namespace ringlab
