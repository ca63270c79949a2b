#pragma once

#include "core/model/scenario.h"

#include <QString>

namespace ringlab {

/// The ring of a problem as a textbook sets it, such as "nodes 1, 8, 14, 21; keys 10, 24, 54". If the text
/// states no number of positions, it takes the offered space, if that will do.
Scenario parseProblem(const QString& text, std::optional<Space> offered = std::nullopt);

} // namespace ringlab
