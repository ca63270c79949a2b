#pragma once

#include "core/ledger/transition.h"

#include <QStringList>

/// What the pointer or "Find a key" says about each thing drawn: plain text, a line an entry.
namespace ringlab {

QStringList explainDatabase(const Transition& transition, NodeId node);
QStringList explainToken(const State& state, const Token& token);
QStringList explainArc(const State& state, std::size_t arc);
QStringList explainCell(const State& state, std::size_t cell, std::optional<NodeId> previousOwner);
QStringList explainChangedArc(const Transition& transition, const ChangedArc& arc);
QStringList explainKey(const Transition& transition, KeyRank rank);
/// The keys of ranks from begin up to end, drawn as one column.
QStringList explainKeyColumn(const Transition& transition, KeyRank begin, KeyRank end);
QStringList explainFlow(const Transition& transition, const Flow& flow, bool isCopies);

/// The steps of a lookup, in order.
QStringList explainLookup(const State& state, const Lookup& lookup);

} // namespace ringlab
