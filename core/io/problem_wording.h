#pragma once

#include "core/model/scenario.h"

#include <QString>

namespace ringlab {

/// A node or a key, as a problem names it.
struct ProblemItem {
    std::string name;
    std::optional<Position> position;
    /// The name is only the position's digits.
    bool isNumber = false;
};

/// A node joins, unless there is another change. One with no name stands for as many as make the total, or
/// one.
struct ProblemEvent {
    ProblemItem node;
    std::optional<StatusChange> change;
    std::size_t total = 0;
};

/// What the words of a problem state.
struct Problem {
    std::vector<ProblemItem> nodes;
    std::vector<ProblemItem> keys;
    std::vector<ProblemEvent> events;
    /// The nodes that are said to store the key.
    std::vector<std::string> holders;
    std::optional<Space> space;
    std::optional<std::uint32_t> copies;
    std::optional<std::uint32_t> partitions;
    bool isChord = false;
};

/// Whether a text speaks of nodes as a problem does, and is not some list, table or configuration.
bool looksLikeProblem(const QString& text);
/// Passes over other words, but refuses a number whose meaning it cannot tell, and a text with no nodes.
Problem readProblem(const QString& text);

} // namespace ringlab
