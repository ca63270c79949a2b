#pragma once
#include "core/placement/key_runs.h"
#include "core/placement/placement.h"
#include "core/placement/tokens.h"

#include <QStringList>

/// What things are called on screen.
namespace ringlab {

/// More keys than this are not named one by one.
inline constexpr std::size_t mostNamedKeys = 30;

QString nameOf(HashKind hash);
QString nameOf(const Hash& hash);
QString nameOf(Reduction reduction);
QString nameOf(Direction direction);
QString nameOf(Spread spread);

/// A user's text, cut in the middle if it would swamp a sentence.
QString shortened(std::string_view utf8);

QString nodeName(const Cluster& cluster, NodeId node);
/// "DB 2", "DB 2 and DB 3", or "5 databases" when there are too many to name.
QString namesText(const std::vector<std::string>& names, std::size_t most = 3);
QString nodesText(const Cluster& cluster, NodeList nodes, std::size_t most = 3);

/// The databases of a step, or "rack r1".
QString subjectText(const StatusStep& step);

/// "DB 2_1", or just the database's name when it has one token.
QString tokenName(const Cluster& cluster, const Token& token);

/// "A (10)". A long position goes on a second line.
QString withPosition(const QString& name, const Cluster& cluster, Position position);

/// For each node id, the number or letter that stands for it. Later nodes never change an earlier one's,
/// except that the second decides whether the first goes by its host or its port.
QStringList nodeMarks(const Cluster& cluster);

/// "from “g” up to “p”"
QString rangeText(std::span<const KeyRange> ranges, std::size_t range);

/// "token", "vBucket"
QString partNoun(const Settings& settings);
/// "16,384 slots", in the rule's own word.
QString partsText(const Settings& settings, std::size_t count);
/// "Shard 3"
QString partName(const Settings& settings, std::size_t number);
/// A position as its rule would print it. One of more than 64 bits is rounded.
QString positionText(const Cluster& cluster, Position position);
/// With all their digits.
QString tokenValueText(const Cluster& cluster, const Token& token);
QString keyValueText(const Cluster& cluster, const KeyRoute& key);

} // namespace ringlab
