#pragma once

#include "core/ledger/transition.h"

#include <QStringList>

/// Everything that is said about one strategy in particular.
namespace ringlab {

QString nameOf(Strategy strategy);

/// How a key finds its database, in one sentence.
QString ruleSentence(const Cluster& cluster);

/// What is special about this step under its strategy, or nothing.
QString strategyRemark(const Transition& transition);

/// Settings that the cluster has but its strategy cannot honour, a sentence each.
QStringList unmetWishes(const State& state);

/// What a strategy's numbered buckets or table are, as a heading for their picture.
QString diagramTitle(const State& state);
/// "300 partitions", "20 virtual nodes": what a client must keep.
QString entriesText(const State& state);

/// The steps from a key's position to its owner.
QStringList explainRoute(const State& state, const Lookup& lookup);

} // namespace ringlab
