#pragma once

#include "core/io/import.h"

#include <vector>

namespace ringlab {

/// The first rows of an import, under a row of headings. Columns that nothing fills are left out.
std::vector<QStringList> previewRows(const Import& found);

/// What there is, and what importing it will replace.
QString importSummary(const Import& found, const Scenario& scenario);

} // namespace ringlab
