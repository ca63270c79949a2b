#pragma once

#include "core/model/scenario.h"

#include <QString>

namespace ringlab {

/// By node name, the effective ownership that a listing states, as a fraction.
using StatedShares = std::map<std::string, double>;

/// The copies, as people type them, under which these nodes have the stated shares. A node may have none
/// stated.
std::optional<QString> replicationGiving(const StatedShares& stated, const std::vector<NodeSpec>& nodes,
                                         const SettingsChange& settings);

} // namespace ringlab
