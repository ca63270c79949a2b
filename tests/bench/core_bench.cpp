#include "core/io/file_io.h"
#include "core/io/import.h"
#include "core/model/vocabulary.h"
#include "core/rules/rules.h"
#include "core/studies/experiment.h"
#include "core/traffic/simulation.h"
#include "core/words/numbers.h"
#include "tests/bench/baseline.h"
#include "tests/bench/parts.h"
#include "tests/bench/results.h"
#include "tests/support/libmemcached.h"
#include "tests/support/process.h"
#include "tests/support/scenarios.h"

#include <QSet>
#include <QTemporaryDir>
#include <QTextStream>

#include <cmath>
#include <unordered_set>

namespace ringlab::bench {

void timePlacing(const Workload& workload, int rounds) {
    const std::shared_ptr<const State> state = Replay(test::scenarioWith(fieldsOf(workload))).state(0);
    const std::span<const Token> tokens = state->placement->tokens()->all();
    std::vector<Position> sorted(tokens.size());
    std::ranges::transform(tokens, sorted.begin(), &Token::position);
    std::vector<Position> byId(state->keys->size());
    for (KeyRank rank = 0; rank < byId.size(); ++rank) {
        byId[state->keys->id(rank)] = state->keys->positions()[rank];
    }
    std::vector<NodeId> owners(byId.size());
    const Samples plain = repeated(rounds, [&](int) {
        std::ranges::transform(byId, owners.begin(), [&](Position position) {
            const auto token = static_cast<std::size_t>(
                std::lower_bound(sorted.begin(), sorted.end(), position) - sorted.begin());
            return tokens[token == tokens.size() ? 0 : token].node;
        });
    });
    printHeading("Placing hashed keys, " + titleOf(workload) + "; baseline: std::lower_bound for each");
    printRow("as runs of keys", repeated(rounds, [&](int) { state->placement->place(*state->keys, {}); }),
             &plain);
    printRow("an owner written out for each key",
             repeated(rounds, [&](int) { state->placement->findOwners(state->keys->positions(), owners); }),
             &plain);
}

/// From the names to every key's server, with the ring built each time.
void timeKetama(int keyCount, int rounds) {
    std::vector<ListedKey> names(static_cast<std::size_t>(keyCount));
    QByteArray list;
    QByteArray table = "id;Key;size\r\n";
    for (std::size_t key = 0; key < names.size(); ++key) {
        names[key].name = "user:" + std::to_string(scrambled(key) >> 24);
        list.append(names[key].name.c_str()).append('\n');
        table.append(QByteArray::number(qulonglong{key}))
            .append(';')
            .append(names[key].name.c_str())
            .append(";1,5\r\n");
    }
    dropRepeats(names);
    const KeySet keys(std::move(names), 0);
    printHeading("Ketama, hashing and placing " + keysText(keys.size()).toStdString() +
                 "; baseline: libmemcached");
    for (const int count : {10, 100}) {
        std::vector<NodeSpec> servers;
        while (std::ssize(servers) < count) {
            servers.push_back({"cache-" + std::to_string(servers.size()) + ":11211"});
        }
        const test::Libmemcached library(servers);
        std::vector<std::uint32_t> owners(keys.size());
        const Samples plain = repeated(rounds, [&](int) {
            std::ranges::transform(keys.listed(), owners.begin(),
                                   [&](const ListedKey& key) { return library.serverOf(key.name); });
        });
        printRow(
            std::to_string(count) + " servers",
            repeated(rounds, [&](int) { Replay({defaultsFor(ruleById("ketama")), servers, keys}).state(0); }),
            &plain);
    }

    printHeading("Importing " + keysText(keys.size()).toStdString() +
                 " from a file; baseline: QTextStream's lines in a QSet");
    const QTemporaryDir folder;
    const QString path = folder.filePath(QStringLiteral("keys"));
    for (const auto& [what, text] : {std::pair("a list", list), {"a table", table}}) {
        test::createFile(path, text);
        const Samples plain = repeated(rounds, [&](int) {
            QTextStream stream(test::readFile(path));
            QSet<QString> lines;
            while (!stream.atEnd()) {
                lines.insert(stream.readLine());
            }
        });
        printRow(what, repeated(rounds, [&](int) { readImport(viewOf(readText(path)), keyList); }), &plain);
    }
}

/// Two steps of requests, the second after a join. Hashing the keys is not counted.
void timeTraffic(const Workload& workload, int requests, int rounds) {
    const PlainRing ring(workload);
    const std::vector<int> owners = ring.owners();
    const Samples plain = repeated(1, [&](int) {
        std::vector<std::unordered_set<std::size_t>> caches(static_cast<std::size_t>(workload.databases) + 1);
        for (int sent = 0; sent < 2 * requests; ++sent) {
            const std::size_t key = scrambled(static_cast<std::uint64_t>(sent)) % owners.size();
            caches[static_cast<std::size_t>(owners[key])].insert(key);
        }
    });
    printHeading(grouped(2ULL * static_cast<std::uint64_t>(requests)).toStdString() + " requests, " +
                 titleOf(workload) + "; baseline: a hash set for each cache");
    for (const char* traffic : {R"("mode": "cache")", R"("mode": "cache", "skew": 1.1)",
                                R"("mode": "database")", R"("mode": "sessions")"}) {
        Replay replay(test::scenarioWith(fieldsOf(workload) +
                                         R"(, "steps": [{"add": "new"}], "traffic": {"requests": )" +
                                         std::to_string(requests) + ", " + traffic + '}'));
        replay.transition(1);
        const Samples samples = repeated(rounds, [&](int) { Simulation().upTo(1, replay); });
        printRow(std::string(traffic).substr(8) + ": " +
                     std::to_string(std::lround(2e-3 * requests / samples.quantile(0.5))) + "M a second",
                 samples, &plain);
    }
}

void timeExperiments(int rounds) {
    printHeading("Experiments at their defaults");
    for (const Word<ExperimentKind>& word : wordsFor(ExperimentKind{})) {
        printRow(word.text, repeated(rounds, [&](int) { runExperiment(usualSetup(word.choice)); }));
    }
}

} // namespace ringlab::bench
