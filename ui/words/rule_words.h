#pragma once

#include "core/ledger/transition.h"

namespace ringlab {

/// How a key finds its database, in one sentence.
QString ruleSentence(const Cluster& cluster);
/// What is special about this step under its rule, or nothing.
QString ruleRemark(const Transition& transition);
/// Settings that the cluster has but cannot honour, a sentence each.
QStringList unmetWishes(const State& state);
/// "300 partitions", "20 virtual nodes": what a client must keep.
QString entriesText(const State& state);
/// What the buckets, the scores or the table are, as a heading for their picture.
QString diagramTitle(const State& state);

} // namespace ringlab
