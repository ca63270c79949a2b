#pragma once

#include "core/ledger/state.h"

class QIODevice;

namespace ringlab {

enum class TableFormat {
    /// For scripts: nothing is quoted or escaped.
    TabSeparated,
    /// For spreadsheets: text is quoted, and never becomes a formula.
    Csv
};

/// A row for every key, listed ones first: its name, position, partition, owner and further copies.
/// Given a live node that has fingers, the route from there too.
void writeKeyTable(const State& state, TableFormat format, QIODevice& out,
                   const Cancellation& cancellation = {}, NodeId from = noNode);

} // namespace ringlab
