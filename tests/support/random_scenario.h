#pragma once
#include "core/model/rule.h"
#include "core/model/scenario.h"

namespace ringlab::test {

/// A small valid scenario that uses every setting and kind of step. The same seed gives the same one.
/// It switches between these strategies, or between all.
Scenario randomScenario(unsigned seed, std::vector<const Rule*> rules = {});

} // namespace ringlab::test
