#pragma once

#include "core/check/program.h"
#include "core/model/scenario.h"

#include <set>

namespace ringlab {

/// A database joins or leaves. Then the program may be asked for the owner of every key.
struct Change {
    std::string name;
    bool joins = true;
    bool asks = true;
};

/// What a program is given on its standard input.
struct Script {
    std::vector<Change> changes;
    std::vector<std::string> keys;

    std::set<std::string> membersAfter(std::size_t changeCount) const;
    /// The first so many changes, of which only the last few ask.
    Script start(std::size_t changeCount, std::size_t askingCount) const;
    /// As if this database had never been there.
    Script without(const std::string& name) const;
    QByteArray text() const;
    /// The same changes as steps, from no databases on.
    Scenario asScenario(const Settings& settings) const;
};

/// By key.
using Owners = std::vector<std::string>;

/// A program's answers to a script.
struct Transcript {
    Script script;
    ProgramRun run;
    /// Why its output is no answer. It is empty if there are rounds.
    QString trouble;
    /// By change. Those that do not ask have no owners.
    std::vector<Owners> rounds;
};

Transcript play(const Program& program, const Script& script, const Cancellation& cancellation);

} // namespace ringlab
