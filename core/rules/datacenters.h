#pragma once

#include "core/model/scenario.h"

#include <QString>

namespace ringlab {

inline constexpr const char* defaultDatacenter = "datacenter1";

inline std::string datacenterOf(const NodeSpec& node) {
    return node.datacenter.empty() ? defaultDatacenter : node.datacenter;
}

/// Cassandra's copies by datacenter as people type them: "dc1:3, dc2:2". Refuses anything else.
CopiesByDatacenter parseDatacenters(const QString& text);
QString formatDatacenters(const CopiesByDatacenter& datacenters);

} // namespace ringlab
