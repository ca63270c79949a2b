#include "core/ledger/replay.h"
#include "core/model/vocabulary.h"
#include "core/rules/rules.h"
#include "core/studies/trials.h"

#include <cmath>

namespace ringlab {
namespace {

constexpr double ringVnodes = 100;

} // namespace

ExperimentResult measureMovement(const Trials& trials) {
    const ExperimentSetup& setup = trials.setup();
    const std::vector<double> sizes = clusterSizes(setup.databases);
    std::vector<const Rule*> rules = textbookRules();
    // Chord moves what a ring does, and ranges have no luck to measure.
    std::erase_if(rules, [](const Rule* rule) {
        return rule->profile().traits.hasFingers || rule->profile().traits.keepsKeysInOrder;
    });
    ExperimentResult result{
        setup, trials.run(sizes, [&](std::int64_t seed) {
            const KeySet keys = trialKeys(setup.keys, seed);
            Replay replay;
            Trials::Values moved(rules.size());
            for (std::size_t curve = 0; curve < rules.size(); ++curve) {
                for (const double size : sizes) {
                    trials.throwIfCancelled();
                    Scenario scenario = trialScenario(static_cast<int>(size), ringVnodes, seed);
                    scenario.settings.rule = rules[curve];
                    scenario.settings.partitions =
                        std::max<std::uint32_t>(defaultSettings.partitions, 10 * setup.databases);
                    scenario.keys = keys;
                    scenario.steps = {Step(joining({"new"}))};
                    replay.follow(scenario);
                    moved[curve].push_back(100.0 * replay.transition(1).moved / setup.keys);
                }
            }
            return moved;
        })};
    for (std::size_t curve = 0; curve < rules.size(); ++curve) {
        result.curves[curve].subject = rules[curve];
    }
    result.curves.push_back(
        theoryCurve(Quantity::IdealMoves, sizes, [](double size) { return 100 / (size + 1); }));
    result.curves.push_back(
        theoryCurve(Quantity::ModuloMoves, sizes, [](double size) { return 100 * size / (size + 1); }));
    return result;
}

} // namespace ringlab
