#include "tests/support/scenarios.h"

#include "core/base/refusal.h"
#include "core/io/file_io.h"
#include "core/io/scenario_file.h"
#include "core/ledger/replay.h"

#include <QFile>

namespace ringlab::test {

QByteArray fileWith(const std::string& fields) {
    return QByteArray::fromStdString(R"({"ringlab": 1)" + (fields.empty() ? "" : ", " + fields) + "}");
}

Scenario scenarioWith(const std::string& fields) {
    return parseScenario(fileWith(fields));
}

std::string numberedNodes(int count) {
    std::string field = R"("nodes": [)";
    for (int number = 1; number <= count; ++number) {
        field += (number > 1 ? R"(, "DB )" : R"("DB )") + std::to_string(number) + '"';
    }
    return field + ']';
}

Transition lastStepOf(const std::string& fields) {
    const Scenario scenario = scenarioWith(fields);
    return Replay(scenario).transition(scenario.steps.size());
}

Names nodesOf(const State& state, const std::string& key) {
    Names names;
    for (const NodeId node :
         state.placed->nodesOfKey(state.keys->rankOf(state.keys->set().find(key).value()))) {
        names.push_back(state.cluster->node(node).name);
    }
    return names;
}

Names ownersOfListed(const State& state) {
    Names owners;
    for (const ListedKey& key : state.keys->set().listed()) {
        owners.push_back(nodesOf(state, key.name).at(0));
    }
    return owners;
}

QString refusalOf(const std::function<void()>& action) {
    try {
        action();
    } catch (const Refusal& refusal) {
        return refusal.message();
    }
    return {};
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void createFile(const QString& path, const QByteArray& contents) {
    saveFile(path, contents);
}

} // namespace ringlab::test
