#pragma once

#include "core/ledger/transition.h"

#include <QString>

#include <functional>
#include <string>
#include <vector>

namespace ringlab::test {

using Names = std::vector<std::string>;

/// Three databases and 240 keys; DB 4 and DB 5 join; DB 4 fails.
inline const std::string failureStory =
    R"("nodes": ["DB 1", "DB 2", "DB 3"], "keys": {"count": 240},
       "steps": [{"add": "DB 4"}, {"add": "DB 5"}, {"fail": "DB 4"}])";

/// The ring of Stoica and others, "Chord", 2001.
inline const std::string chordPaper =
    R"("strategy": "chord", "hash": "number", "space": 64, "keys": {"list": ["K10", "K24", "K54"]},
    "nodes": ["N1", "N8", "N14", "N21", "N32", "N38", "N42", "N48", "N51", "N56"])";

/// Names that break careless labels, menus, SVG and CSV.
inline const std::string awkwardNames =
    R"("nodes": ["<b>R&D</b>", "%2", "=1+1", "База 1"], "keys": {"list": ["=2+2", "a<b", "say \"hi\", ok"], "count": 200},
       "steps": [{"fail": "<b>R&D</b>"}])";

/// A scenario file with these fields beside the format version.
QByteArray fileWith(const std::string& fields);
Scenario scenarioWith(const std::string& fields);

/// The "nodes" field for DB 1 to DB count.
std::string numberedNodes(int count);

Transition lastStepOf(const std::string& fields);

/// The owner and further copies of one key of the scenario.
Names nodesOf(const State& state, const std::string& key);
/// The owners of all listed keys, in order.
Names ownersOfListed(const State& state);

/// The message of the refusal that the action ends in, or nothing if it succeeds.
QString refusalOf(const std::function<void()>& action);

QByteArray readFile(const QString& path);
void createFile(const QString& path, const QByteArray& contents);

} // namespace ringlab::test
