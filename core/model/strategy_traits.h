#pragma once

#include "core/model/settings.h"

namespace ringlab {

/// Which settings a strategy reads.
struct StrategyTraits {
    bool usesWeights = false;
    bool usesCopies = true;
    bool usesVnodes = false;
    /// Whether another seed gives another placement.
    bool usesSeed = false;
    bool usesPartitions = false;
    bool usesTableSize = false;
    bool usesProbes = false;
    bool usesLoadFactor = false;
    /// Its placement follows from the one before, not from the cluster alone.
    bool dependsOnHistory = false;
    /// A proxy: any of its servers can answer for any key.
    bool holdsNoData = false;
    /// A real system whose clients choose how many copies must answer.
    bool offersQuorums = false;
    bool hasTraffic = false;
    bool hasDatabaseTraffic = false;
    /// Whether the traffic is subject to quorums. Without them, any live copy serves.
    bool hasQuorums = false;
    /// If this is not 0, a weight must be a whole number up to it.
    std::uint32_t mostWholeWeight = 0;
};

StrategyTraits traitsOf(const Settings& settings);

/// What a file means by the settings that it leaves out.
Settings defaultsFor(Strategy strategy);

/// The change that picks a strategy in place of another. A real system brings its own defaults along, and
/// takes them away again.
SettingsChange switchTo(Strategy strategy, Strategy current);

/// The first prime from this number on. A Maglev table's size must be one.
constexpr std::uint32_t primeFrom(std::uint32_t number) {
    for (std::uint32_t divisor = 2; divisor * divisor <= number; ++divisor) {
        if (number % divisor == 0) {
            ++number;
            divisor = 1;
        }
    }
    return number < 2 ? 2 : number;
}

} // namespace ringlab
