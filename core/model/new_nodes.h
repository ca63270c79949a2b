#pragma once

#include "core/model/cluster.h"

/// Names, racks and tokens for the databases that a user adds or moves.
namespace ringlab {

/// The rack in which a new database belongs, or nothing if there are no racks.
std::string emptiestRack(const Cluster& cluster, const std::optional<std::string>& datacenter = std::nullopt);

/// Whether tokens can be placed by hand: no real system but Cassandra lets them be.
bool takesHandPlacing(const Cluster& cluster);
bool isHandPlaced(const Cluster& cluster, NodeId node);

/// The Cassandra tokens at some positions. Those of the node's own that are still there keep all their
/// digits.
std::vector<WideNumber> cassandraTokensAt(const Cluster& cluster, const std::vector<Position>& positions,
                                          std::optional<NodeId> node = std::nullopt);

/// A name that follows the datacenter's newest node's (DB 4 after DB 3, D after C) and that no node has had.
std::string nextFreeName(const Cluster& cluster, const std::string& datacenter = {});

} // namespace ringlab
