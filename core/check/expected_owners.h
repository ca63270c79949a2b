#pragma once

#include "core/check/examples.h"

namespace ringlab {

/// The script that tries a scenario's rule: its databases, its first joins and removals, and its keys.
/// Refuses a scenario with something that the lines of a script cannot tell a program.
Script scriptFor(const Scenario& scenario, const Script& usual);

/// The first round in which a program's owners are not the rule's, which are its earlier ones.
std::optional<Example> firstDifference(const Transcript& transcript, const Settings& settings,
                                       const Cancellation& cancellation);

/// How the rule finds the owner of the example's first wrong key, and the mistake that would explain them
/// all.
QStringList explainDifference(const Example& example, const Settings& settings);

} // namespace ringlab
