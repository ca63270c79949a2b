#include "core/studies/experiment.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/model/vocabulary.h"
#include "core/rules/rules.h"
#include "core/studies/trials.h"

namespace ringlab {

std::vector<ExperimentParameter> parametersOf(ExperimentKind kind) {
    using Setup = ExperimentSetup;
    const auto withTrials = [](std::vector<ExperimentParameter> own, int trials) {
        own.push_back({"trials", &Setup::trials, 1, 10'000, trials});
        own.push_back({"seed", &Setup::seed, 0, 1'000'000, 0});
        return own;
    };
    switch (kind) {
    case ExperimentKind::Balance:
        return withTrials(
            {{"databases", &Setup::databases, 2, 1000, 10}, {"within", &Setup::tolerance, 1, 500, 10}}, 100);
    case ExperimentKind::Movement:
        return withTrials({{"databases", &Setup::databases, 3, 1000, 20},
                           {"key-count", &Setup::keys, 100, 1'000'000, 2000}},
                          20);
    case ExperimentKind::Hops:
        return withTrials({{"databases", &Setup::databases, 5, 10'000, 10'000}}, 20);
    case ExperimentKind::Takeover:
        return withTrials({{"databases", &Setup::databases, 3, 1000, 10}}, 200);
    case ExperimentKind::DataLoss:
        return withTrials({{"databases", &Setup::databases, 2, 1000, 50},
                           {"copies", &Setup::copies, 1, 9, 3},
                           {"failures", &Setup::failures, 1, 1000, 3}},
                          40);
    case ExperimentKind::SystemGrowth:
        return withTrials({{"system", &Setup::system, 0, static_cast<int>(realSystems().size()) - 1, 0},
                           {"databases", &Setup::databases, 3, 1000, 20},
                           {"key-count", &Setup::keys, 100, 1'000'000, 20'000}},
                          10);
    case ExperimentKind::HashQuality:
        break;
    }
    return withTrials({{"key-count", &Setup::keys, 100, 1'000'000, 2000}}, 100);
}

ExperimentSetup usualSetup(ExperimentKind kind) {
    ExperimentSetup setup{kind};
    for (const ExperimentParameter& parameter : parametersOf(kind)) {
        setup.*parameter.field = parameter.usual;
    }
    return setup;
}

ExperimentResult runExperiment(const ExperimentSetup& setup, const Cancellation& cancellation,
                               const Progress& progress) {
    const Trials trials(setup, cancellation, progress);
    switch (setup.kind) {
    case ExperimentKind::Balance:
        return measureBalance(trials);
    case ExperimentKind::Movement:
        return measureMovement(trials);
    case ExperimentKind::Hops:
        return measureHops(trials);
    case ExperimentKind::Takeover:
        return measureTakeover(trials);
    case ExperimentKind::DataLoss:
        if (std::max(setup.copies, setup.failures) > setup.databases) {
            throw Refusal(Text::tr("there cannot be more copies or failures than databases"));
        }
        return measureDataLoss(trials);
    case ExperimentKind::SystemGrowth:
        return measureSystemGrowth(trials);
    case ExperimentKind::HashQuality:
        break;
    }
    return measureHashQuality(trials);
}

} // namespace ringlab
