#pragma once

#include "core/ledger/state.h"

namespace ringlab {

/// One copy of the data at some positions.
struct Copy {
    NodeId node = noNode;
    /// Its holder is down, or it has none.
    bool isMissing = false;
    /// A live node that must answer for these positions, although it does not have their data.
    NodeId askedOf = noNode;

    bool operator==(const Copy&) const = default;
};

using CopyList = std::vector<Copy>;

/// Who holds the data at any position. The ledger says so where there are keys. Elsewhere it is where keys
/// would be, had they been there all along.
class Holdings {
public:
    /// Those of the state before a failure spare working out where the data was.
    explicit Holdings(std::shared_ptr<const State> state, const Holdings* beforeFailure = nullptr);

    /// For a stretch within one range, both ends included. The first copy comes first.
    CopyList at(Position first, Position last) const;
    /// For one position, going by the nearest key of its range.
    CopyList around(Position position) const;

private:
    std::shared_ptr<const State> state_;
    /// False where a new owner needs no data, and where neighbouring keys have different owners.
    bool followsLedger_;
    /// The placement when data was last handed over.
    std::shared_ptr<const Placement> home_;
};

/// Whether a step made a copy, or took it away.
bool isNews(const Copy& copy, const CopyList& before);

} // namespace ringlab
