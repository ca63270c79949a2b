#pragma once

#include "core/model/cluster.h"

/// Names, racks and tokens for the databases that a user adds or moves.
namespace ringlab {

/// The rack in which a new database belongs, or nothing if there are no racks.
std::string emptiestRack(const Cluster& cluster, const std::optional<std::string>& datacenter = std::nullopt);

/// Whether tokens can be placed by hand: few real systems let them be.
bool takesHandPlacing(const Cluster& cluster);
bool isHandPlaced(const Cluster& cluster, NodeId node);

/// A name that follows the datacenter's newest node's (DB 4 after DB 3, D after C) and that no node has had.
std::string nextFreeName(const Cluster& cluster, const std::string& datacenter = {});

/// The first and as many more as make the count, numbered on from its name. Without a rack of their own, they
/// are dealt to the racks that there are.
std::vector<NodeSpec> newcomersLike(Cluster cluster, const NodeSpec& first, std::size_t count);

} // namespace ringlab
