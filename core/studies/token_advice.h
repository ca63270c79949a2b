#pragma once

#include "core/ledger/state.h"

namespace ringlab {

inline constexpr std::size_t mostAdvisedTokens = 50'000;

struct TokenAdvice {
    /// The newcomer, with its tokens.
    NodeSpec node;
    /// The largest effective ownership over its fair share, before the newcomer joins and after.
    double peakBefore = 0;
    double peakAfter = 0;
};

/// Whether its nodes stand on a ring on which they can be given tokens.
bool takesTokenAdvice(const State& state);

/// Gives a newcomer so many tokens, one at a time. Each goes where the sum of the squared gaps between the
/// nodes' effective ownerships and their fair shares is least. On a large ring, only the most promising arcs
/// are tried.
TokenAdvice adviseTokens(const State& state, const NodeSpec& newcomer, std::size_t count,
                         const Cancellation& cancellation = {});

} // namespace ringlab
