#pragma once

#include "core/scenario/scenario.h"

namespace ringlab::test {

/// A small valid scenario that uses every setting and kind of step. The same seed gives the same one.
Scenario randomScenario(unsigned seed);

} // namespace ringlab::test
