#pragma once

#include "core/model/scenario.h"

#include <QString>

namespace ringlab {

// A problem as a textbook sets it: "nodes 1, 8, 14, 21; keys 10, 24, 54".

/// Whether a text begins as one does, and is not some list or table.
bool looksLikeProblem(const QString& text);
/// A ring built by hand. If the text states no number of positions, it takes the offered space, if that will
/// do.
Scenario parseProblem(const QString& text, std::optional<Space> offered = std::nullopt);

} // namespace ringlab
