#pragma once

#include "core/model/scenario.h"

#include <QByteArray>

namespace ringlab {

/// The outcome of the traffic from the start to a step, as JSON. A scenario without traffic gets a cache's.
/// If the last step of the scenario overloads nodes, the steps in which they fail follow.
QByteArray formatTrafficReport(Scenario scenario, std::size_t lastStep);

} // namespace ringlab
