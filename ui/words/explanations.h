#pragma once
#include "core/ledger/transition.h"
#include "core/placement/fingers.h"
#include "core/traffic/step_traffic.h"

#include <QStringList>

/// What the pointer or "Find a key" says about each thing drawn: plain text, a line an entry.
namespace ringlab {

QStringList explainDatabase(const PlayedStep& transition, NodeId node);
QStringList explainArc(const State& state, std::size_t arc);
QStringList explainCell(const State& state, std::size_t cell, std::optional<NodeId> previousOwner);
QStringList explainHolders(const Cluster& cluster, NodeList holders, NodeList failed);
QStringList explainKey(const PlayedStep& transition, KeyRank rank);
/// The keys of ranks from begin up to end, drawn as one column.
QStringList explainKeyColumn(const PlayedStep& transition, KeyRank begin, KeyRank end);
QStringList explainFlow(const PlayedStep& transition, const Flow& flow);

/// The steps of a lookup, in order.
QStringList explainLookup(const State& state, const Lookup& lookup);

QStringList explainRange(const State& state, std::size_t range);
QStringList explainHops(const Cluster& cluster, NodeId from, std::span<const Hop> hops);

} // namespace ringlab
