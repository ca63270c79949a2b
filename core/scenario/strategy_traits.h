#pragma once

#include "core/scenario/settings.h"

namespace ringlab {

/// Which settings a strategy reads.
struct StrategyTraits {
    bool usesWeights = false;
    bool usesVnodes = false;
    /// Whether another seed gives another placement.
    bool usesSeed = false;
    bool usesPartitions = false;
    bool usesTableSize = false;
    bool usesProbes = false;
    bool usesLoadFactor = false;
    /// Its placement follows from the one before, not from the cluster alone.
    bool dependsOnHistory = false;
};

constexpr StrategyTraits traitsOf(Strategy strategy) {
    switch (strategy) {
    case Strategy::Ring:
        return {.usesWeights = true, .usesVnodes = true, .usesSeed = true};
    case Strategy::Partitions:
        return {.usesWeights = true, .usesPartitions = true, .dependsOnHistory = true};
    case Strategy::Rendezvous:
        return {.usesWeights = true, .usesSeed = true};
    case Strategy::Maglev:
        return {.usesWeights = true, .usesSeed = true, .usesTableSize = true};
    case Strategy::MultiProbe:
        return {.usesSeed = true, .usesProbes = true};
    case Strategy::BoundedLoad:
        return {.usesWeights = true, .usesVnodes = true, .usesSeed = true, .usesLoadFactor = true};
    case Strategy::Modulo:
    case Strategy::Jump:
        break;
    }
    return {};
}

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
