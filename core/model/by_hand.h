#pragma once

#include "core/model/cluster.h"
#include "core/model/editing.h"

#include <span>

namespace ringlab {

// Building a ring by hand, as a textbook prints it.

Scenario blankRing(Space space);
/// Whether edits change the starting ring itself, and make no steps.
bool isBuilding(const Draft& draft);

/// The middle of the longest stretch that has no token.
Position emptiestPosition(const Cluster& cluster, std::span<const Position> tokens);

/// With the next free name or, where a name's number is its position, with that number.
NodeSpec newcomerAt(const Cluster& cluster, Position position);

Draft withDatabaseAt(Draft draft, Position position);
Draft withKeyAt(Draft draft, Position position);

/// These are for keys that are listed, and for databases of the start.
Draft withKeyPinned(Draft draft, const std::string& name, Position position);
Draft withKeyName(Draft draft, const std::string& name, const std::string& newName);
Draft withoutKey(Draft draft, const std::string& name);
Draft withoutDatabase(Draft draft, const std::string& name);

} // namespace ringlab
