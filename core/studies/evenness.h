#pragma once

#include "core/ledger/state.h"

namespace ringlab {

/// The chance that no node of a random ring has more than this times the mean share.
double chanceWithin(int nodes, double vnodes, double bound);

/// How even a ring is, by its exact shares, which the luck of the keys does not touch.
struct Evenness {
    /// The live node that is furthest above its fair share, and by what factor.
    NodeId largest = noNode;
    double factor = 1;
    /// Where tokens are hashed and weights equal: nine random rings in ten give a factor in this range.
    std::optional<std::pair<double, double>> typical;
};

/// Nothing where there are no shares, or fewer than two nodes share them.
std::optional<Evenness> evennessOf(const State& state);

/// With fewer keys for each node, the busiest one's load says nothing about the rule.
inline bool hasEnoughKeysToJudge(const State& state) {
    return state.figures.imbalance && state.keys->size() >= 20 * state.cluster->liveCount() &&
           state.cluster->liveCount() > 1;
}

} // namespace ringlab
