#pragma once

#include "core/model/scenario.h"
#include "core/studies/experiment.h"

namespace ringlab {

/// Runs an experiment's trials on all cores and gathers their values into curves.
class Trials {
public:
    /// For each curve, a value for each x.
    using Values = std::vector<std::vector<double>>;

    Trials(const ExperimentSetup& setup, const Cancellation& cancellation, const Progress& progress)
        : setup_(setup), cancellation_(cancellation), progress_(progress) {}

    const ExperimentSetup& setup() const { return setup_; }
    void throwIfCancelled() const { cancellation_.throwIfRequested(); }

    /// Calls trial() with a seed of its own each time. The curves come back without their subjects.
    std::vector<Curve> run(const std::vector<double>& xs,
                           const std::function<Values(std::int64_t)>& trial) const;

private:
    const ExperimentSetup& setup_;
    const Cancellation& cancellation_;
    const Progress& progress_;
};

Curve theoryCurve(Quantity quantity, const std::vector<double>& xs,
                  const std::function<double(double)>& formula);

/// Equal databases on a ring with a fast hash and no collisions, without keys or steps.
Scenario trialScenario(int databases, double vnodes, std::int64_t seed);

/// Some strategies have no luck of their own, so each trial has other keys too.
KeySet trialKeys(int count, std::int64_t seed);

/// Up to eight sizes from 2 to the largest, closer together where the curves bend.
std::vector<double> clusterSizes(int largest);

// One for each experiment.
ExperimentResult measureBalance(const Trials& trials);
ExperimentResult measureMovement(const Trials& trials);
ExperimentResult measureTakeover(const Trials& trials);
ExperimentResult measureDataLoss(const Trials& trials);
ExperimentResult measureHashQuality(const Trials& trials);
ExperimentResult measureSystemGrowth(const Trials& trials);
ExperimentResult measureHops(const Trials& trials);

} // namespace ringlab
