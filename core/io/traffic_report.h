#pragma once

#include "core/model/scenario.h"

class QIODevice;

namespace ringlab {

/// The outcome of the traffic from the start to a step, as JSON. A scenario without traffic gets a cache's.
/// If the last step of the scenario overloads nodes, the steps in which they fail follow.
void writeTrafficReport(Scenario scenario, std::size_t lastStep, QIODevice& out);

} // namespace ringlab
