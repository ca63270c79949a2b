#pragma once

#include "core/ledger/transition.h"

#include <QStringList>

namespace ringlab {

/// Sentences in a real system's own words and numbers. Under a textbook strategy, those that apply use
/// Ringlab's.

/// "3 bricks share 240 keys"
QString sharingText(const Cluster& cluster, const QString& keys);
/// "Bricks"
QString nodesHeading(const Settings& settings);
/// "token", "vBucket"
QString partNoun(const Settings& settings);
/// "16,384 slots"
QString partsText(const Settings& settings, std::size_t count);
/// "Shard 3"
QString partName(const Settings& settings, std::size_t number);

/// A position as the system would print it. One of more than 64 bits is rounded.
QString positionText(const Cluster& cluster, Position position);
/// With all their digits.
QString tokenValueText(const Cluster& cluster, const Token& token);
QString keyValueText(const Cluster& cluster, const Lookup& lookup);

/// What is special about this step under its system.
QString systemRemark(const Transition& transition);
QStringList systemWishes(const State& state);
QStringList explainSystemLookup(const State& state, const Lookup& lookup);
/// Why a key has no owner although some node is live.
QString whyOwnerless(const State& state);

} // namespace ringlab
