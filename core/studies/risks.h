#pragma once

#include "core/ledger/state.h"

namespace ringlab {

inline constexpr int mostFailures = 4;
inline constexpr std::size_t mostRisks = 2'000'000;

/// Live nodes that fail together, and the parts of all keys that are then in trouble.
struct Risk {
    /// Ascending, and filled up with noNode.
    std::array<NodeId, mostFailures> nodes{};
    double unavailable = 0;
    double notServed = 0;

    NodeList failing() const { return {nodes.begin(), std::ranges::find(nodes, noNode)}; }
};

/// Each set of so many live nodes whose failure does further harm, the worst first. The shares are exact
/// where the data is in ranges, and otherwise counted from the keys. Refuses to list or to play too many
/// sets.
std::vector<Risk> risksOf(const State& state, int failures, const Cancellation& cancellation = {});

} // namespace ringlab
