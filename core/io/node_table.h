#pragma once

#include "core/ledger/transition.h"

namespace ringlab {

/// One database after a step.
struct NodeRow {
    NodeId node = noNode;
    /// As "nodetool status" gives it. Missing where the rule has no ranges.
    std::optional<double> effectiveShare;
    NodeLoad load;
    std::uint64_t copiesSent = 0;
    std::uint64_t copiesReceived = 0;
    std::uint64_t bytesSent = 0;
    std::uint64_t bytesReceived = 0;
};

/// The members, and any node that left in the step or is still leaving.
std::vector<NodeRow> nodeRows(const Transition& transition);

/// It has columns of bytes only if the keys state sizes.
QByteArray formatNodeTable(const State& state, const std::vector<NodeRow>& rows);

} // namespace ringlab
