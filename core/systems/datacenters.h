#pragma once

#include "core/scenario/scenario.h"

#include <QString>

namespace ringlab {

/// A node that names none is in Cassandra's default one.
inline std::string datacenterOf(const NodeSpec& node) {
    return node.datacenter.empty() ? "datacenter1" : node.datacenter;
}

/// Cassandra's copies by datacenter as people type them: "dc1:3, dc2:2". Refuses anything else.
CopiesByDatacenter parseDatacenters(const QString& text);
QString formatDatacenters(const CopiesByDatacenter& datacenters);

} // namespace ringlab
