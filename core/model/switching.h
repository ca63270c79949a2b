#pragma once

#include "core/model/editing.h"
#include "core/model/rule.h"

namespace ringlab {

/// Picks another rule. A real system brings its usual settings, and what the user had under each rule is
/// remembered, so that going back restores it. The textbook rules share their settings.
Draft withRule(Draft draft, const Rule& rule);
Draft withRuleStep(Draft draft, const Rule& rule, bool cuts = false);
/// For one pane of a comparison, from 0.
Draft withPaneRule(Draft draft, std::size_t pane, const Rule& rule);
/// A pane that keeps its rule keeps what is remembered of it.
Draft withPanes(Draft draft, const std::vector<SettingsChange>& panes);

} // namespace ringlab
