#include "core/ledger/replay.h"
#include "core/model/vocabulary.h"
#include "core/rules/rules.h"
#include "core/studies/trials.h"

#include <cstdint>
#include <string>
#include <vector>

namespace ringlab {

ExperimentResult measureSystemGrowth(const Trials& trials) {
    const ExperimentSetup& setup = trials.setup();
    const std::vector<double> sizes = clusterSizes(setup.databases);
    const Rule& system = *realSystems().at(static_cast<std::size_t>(setup.system));
    ExperimentResult result{
        setup, trials.run(sizes, [&](std::int64_t seed) {
            // Most systems' only luck is in the names.
            const auto nodeAt = [&](std::size_t number) {
                return NodeSpec{"node-" + std::to_string(seed) + '-' + std::to_string(number)};
            };
            Scenario scenario{.settings = defaultsFor(system), .keys = trialKeys(setup.keys, seed)};
            // A single partition could never be shared out.
            if (scenario.settings.partitions == 1) {
                scenario.settings.partitions = static_cast<std::uint32_t>(3 * setup.databases);
            }
            Replay replay;
            Trials::Values values(2);
            std::vector<NodeSpec> nodes;
            for (const double size : sizes) {
                trials.throwIfCancelled();
                while (static_cast<double>(nodes.size()) < size) {
                    nodes.push_back(nodeAt(nodes.size()));
                }
                scenario.nodes = nodes;
                scenario.steps = {Step(joining(nodeAt(nodes.size())))};
                replay.follow(scenario);
                const Transition joined = replay.transition(1);
                values[0].push_back(100.0 * joined.moved / setup.keys);
                values[1].push_back(100 * (joined.before->figures.imbalance.value() - 1));
            }
            return values;
        })};
    result.curves[0].subject = Quantity::KeysMoved;
    result.curves[1].subject = Quantity::Overload;
    result.curves.push_back(
        theoryCurve(Quantity::IdealMoves, sizes, [](double size) { return 100 / (size + 1); }));
    return result;
}

} // namespace ringlab
