#pragma once
#include "core/base/cancellation.h"
#include "core/model/rule.h"
#include "core/model/settings.h"
#include "core/model/vocabulary.h"

#include <functional>
#include <optional>
#include <variant>
#include <vector>

namespace ringlab {

enum class ExperimentKind { Balance, Movement, Takeover, DataLoss, HashQuality, SystemGrowth, Hops };

constexpr auto wordsFor(ExperimentKind) {
    return std::to_array<Word<ExperimentKind>>({{ExperimentKind::Balance, "balance"},
                                                {ExperimentKind::Movement, "movement"},
                                                {ExperimentKind::Takeover, "takeover"},
                                                {ExperimentKind::DataLoss, "data-loss"},
                                                {ExperimentKind::HashQuality, "hashes"},
                                                {ExperimentKind::SystemGrowth, "system"},
                                                {ExperimentKind::Hops, "hops"}});
}

/// What can be varied. Each experiment reads only some of it.
struct ExperimentSetup {
    ExperimentKind kind = ExperimentKind::Balance;
    int trials = 0;
    int seed = 0;
    int databases = 0;
    int keys = 0;
    int copies = 0;
    int failures = 0;
    /// How many per cent above its fair share the busiest database may be.
    int tolerance = 0;
    /// Its place in realSystems().
    int system = 0;

    bool operator==(const ExperimentSetup&) const = default;
};

/// A number of the setup that an experiment reads, with its name on the command line.
struct ExperimentParameter {
    const char* name;
    int ExperimentSetup::* field;
    int least;
    int most;
    int usual;
};

std::vector<ExperimentParameter> parametersOf(ExperimentKind kind);
ExperimentSetup usualSetup(ExperimentKind kind);

/// What a curve shows, where that is not simply a strategy's or a hash's result.
enum class Quantity {
    Overload,
    Tolerance,
    LargestHeir,
    HeirCount,
    EvenHeirs,
    LossChance,
    IdealMoves,
    ModuloMoves,
    EvenKeys,
    KeysMoved,
    HopsToPredecessor,
    HopsToOwner,
    HalfLogarithm,
};

struct Curve {
    struct Point {
        double x = 0;
        double mean = 0;
        /// The 5th and 95th percentiles of the trials.
        double low = 0;
        double high = 0;
    };

    std::variant<Quantity, const Rule*, HashKind> subject;
    /// Worked out from a formula, not counted.
    bool isTheory = false;
    std::vector<Point> points;
};

struct ExperimentResult {
    ExperimentSetup setup;
    std::vector<Curve> curves;
    /// For Balance: the virtual nodes at which 19 rings in 20 stay within the tolerance. The measured
    /// number is the first that was tried and did; the other is from theory.
    std::optional<int> measuredVnodes;
    std::optional<int> predictedVnodes;
};

/// Called from any thread, with the fraction that is done.
using Progress = std::function<void(double)>;

/// The same setup always gives the same result. Refuses a setup that makes no sense.
ExperimentResult runExperiment(
    const ExperimentSetup& setup, const Cancellation& cancellation = {},
    const Progress& progress = [](double) {});

} // namespace ringlab
