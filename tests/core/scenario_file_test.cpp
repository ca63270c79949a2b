#include "core/base/refusal.h"
#include "core/io/file_io.h"
#include "core/io/scenario_file.h"
#include "core/rules/rules.h"
#include "tests/support/catch.h"
#include "tests/support/random_scenario.h"
#include "tests/support/scenarios.h"

#include <QDir>
#include <QFile>
#include <QJsonDocument>
#include <QStringEncoder>
#include <QTemporaryDir>

#if __has_include(<sys/resource.h>)
#include <sys/resource.h>

#include <csignal>
#endif

namespace ringlab::test {

TEST_CASE("A saved scenario reads back the same") {
    for (unsigned seed = 0; seed < 100; ++seed) {
        Scenario scenario = randomScenario(seed);
        if (seed % 2 == 0) {
            scenario.setAside = {scenario, scenarioWith(awkwardNames)};
            scenario.panes = {{.rule = &ruleById("jump")},
                              {.rackAware = true, .options = {{&optionByName("load_factor"), 1.1}}}};
            scenario.steps.resize(3);
        }
        CAPTURE(seed);
        REQUIRE(parseScenario(formatScenario(scenario)) == scenario);
    }
    const Scenario awkward = scenarioWith(awkwardNames);
    CHECK(parseScenario(formatScenario(awkward)) == awkward);
}

TEST_CASE("A long list of keys is saved a key a line, and reads back the same") {
    std::vector<ListedKey> keys;
    keys.reserve(10'000);
    for (int key = 0; key < 10'000; ++key) {
        keys.push_back({"[ключ \"" + std::to_string(key) + "\"] "});
    }
    Scenario scenario = scenarioWith(numberedNodes(1));
    scenario.keys = KeySet(keys, 0);
    const QByteArray saved = formatScenario(scenario);
    CHECK(saved.count("\n    \"[ключ") == 10'000);
    CHECK(parseScenario(saved) == scenario);
}

TEST_CASE("Stored files of every released format open whole") {
    const QFileInfoList files =
        QDir(QStringLiteral(RINGLAB_SOURCE_DIR "/tests/released")).entryInfoList(QDir::Files);
    REQUIRE_FALSE(files.isEmpty());
    for (const QFileInfo& file : files) {
        CAPTURE(file.fileName());
        CHECK(QJsonDocument::fromJson(formatScenario(loadScenario(file.filePath()))).toJson() ==
              QJsonDocument::fromJson(readFile(file.filePath())).toJson());
    }
}

TEST_CASE("Large positions keep every digit") {
    const Scenario scenario = parseScenario(formatScenario(scenarioWith(R"("space": "2^64",
        "nodes": [{"name": "A", "tokens": ["18446744073709551615", 9007199254740993], "rack": "r1", "dc": "eu"}])")));
    CHECK(scenario.nodes->at(0).pinned ==
          std::vector<Position>{18'446'744'073'709'551'615U, 9'007'199'254'740'993U});
    CHECK(scenario.nodes->at(0).rack == "r1");
    CHECK(scenario.nodes->at(0).datacenter == "eu");
}

TEST_CASE("A refusal names the place and the cause") {
    const auto [fields, expected] = GENERATE(table<std::string, const char*>({
        {R"("vnodes": 0)", "vnodes: must be a whole number from 1 to 4"},
        {R"("vnodes": 4097)", "vnodes: must be"},
        {R"("vnodes": 2.5)", "not 2.5"},
        {R"("vnodes": "4")", "not the text “4”"},
        {R"("vnode": 4)", "unknown field “vnode”"},
        {R"("vnodes": 4, "vnodes": 5)", "the field “vnodes” is given twice"},
        {R"("replicas": 0)", "replicas: must be"},
        {R"("hash": "md4")", "hash: must be one of md5, sha1"},
        {R"("table_size": 100)", "a prime, such as 101"},
        {R"("load_factor": 0.9)", "load_factor: must be"},
        {R"("compare": [{}])", "at least two panes"},
        {R"("space": "2^64", "compare": [{}, {"hash": "crc32"}])", "pane 2: the space is larger"},
        {R"("nodes": ["A"], "steps": [{"fail": {"rack": "x"}}])", "no database in the rack “x”"},
        {R"("space": 7)", "space: must be"},
        {R"("space": "2^64", "hash": "crc32")", "only 2^32 values"},
        {R"("nodes": ["A", "A"])", "node 2: there is already a database named “A”"},
        {R"("nodes": [""])", "needs a name"},
        {R"("nodes": ["a\tb"])", "control character"},
        {R"("nodes": ["\ud800"])", "surrogate"},
        {R"("nodes": [")" + std::string(256, 'x') + R"("])", "the limit is 255"},
        {R"("nodes": [{"name": "A", "weight": 0}])", "must be above 0"},
        {R"("nodes": [{"name": "A", "wieght": 2}])", "node 1: unknown field “wieght”"},
        {R"("nodes": [{"weight": 2}])", "“name” is missing"},
        {R"("nodes": [{"name": "A", "weight": 1000001}])", "virtual nodes (tokens) in all"},
        {R"("space": 100, "nodes": [{"name": "A", "tokens": [100]}])", "outside the space (0 to 99)"},
        {R"("nodes": [{"name": "A", "tokens": [-1]}])", "token 1: must be a whole number"},
        {R"("space": "2^64", "nodes": [{"name": "A", "tokens": [18446744073709551615]}])", "double quotes"},
        {numberedNodes(10'001), "nodes: has 10"},
        {numberedNodes(10'000) + R"(, "steps": [{"add": "X"}])", "step 1: the limit is 10"},
        {numberedNodes(11) + R"(, "replicas": 11, "keys": {"count": 10000000})", "copies of keys"},
        {R"("keys": {"count": 10000001})", "keys: count: must be"},
        {R"("keys": {"count": 10000000, "list": ["a"]})", "keys; the limit"},
        {R"("keys": {"list": ["a", "a"]})", "“a” is listed twice"},
        {R"("keys": {"list": [")" + std::string(65'537, 'x') + R"("]})", "bytes long"},
        {R"("space": 100, "keys": {"list": [{"name": "a", "hash": 100}]})", "pinned at 100"},
        {R"("nodes": ["A"], "steps": [{"remove": "A"}, {"fail": "A"}])",
         "step 2: there is no database named “A”"},
        {R"("nodes": ["A"], "steps": [{"recover": "A"}])", "has not failed"},
        {R"("nodes": ["A"], "steps": [{"fail": "A", "add": "B"}])", "exactly one thing"},
        {R"("nodes": [{"name": "A", "tokens": [50]}], "steps": [{"set": {"space": 10}}])",
         "step 1: “A” has a token"},
        {R"("steps": [{"set": {"vnodez": 2}}])", "step 1: set: unknown field"},
        {R"("set_aside": [{"steps": [{"fail": "A"}]}])", "set_aside: item 1: step 1"},
        {"\n\"nodes\": [\"A\",]", "line 2"},
        {R"("nodes": ["A",])", "remove the comma"},
        {R"("nodes": [“A”])", "straight double quotes"},
    }));
    const QString message = refusalOf([text = fields] { scenarioWith(text); });
    CAPTURE(message, expected);
    CHECK(message.contains(QString::fromUtf8(expected)));
}

TEST_CASE("Other files are not taken for scenarios") {
    CHECK(refusalOf([] { parseScenario(R"({"ringlab": 2, "novelty": 1})"); }).contains(u"newer Ringlab"));
    CHECK(refusalOf([] { parseScenario("{}"); }).contains(u"not a scenario"));
    CHECK(refusalOf([] { parseScenario("[1]"); }).contains(u"not a scenario"));
    CHECK(refusalOf([] { parseScenario(" \n"); }).contains(u"empty"));
}

TEST_CASE("A file reads the same however an editor saved it") {
    const QTemporaryDir folder;
    const QString path = folder.filePath(QStringLiteral("saved.ringlab"));
    const QString text = QString::fromUtf8(fileWith(awkwardNames)).replace(u'\n', QStringLiteral("\r\n"));
    const auto encoding =
        GENERATE(QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE);
    createFile(path, QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text));
    CHECK(loadScenario(path) == scenarioWith(awkwardNames));
}

TEST_CASE("A file that cannot be read is refused by name") {
    const QTemporaryDir folder;
    const QString path = folder.filePath(QStringLiteral("bad.ringlab"));
    const auto load = [&] { loadScenario(path); };
    CHECK(refusalOf(load).contains(u"bad.ringlab: cannot be opened"));
    createFile(path, fileWith("\n\"nodes\": [\"caf\xE9\"]"));
    CHECK(refusalOf(load).contains(u"line 2: this is not Unicode text"));
    REQUIRE(QFile::resize(path, (qint64{256} << 20) + 1));
    CHECK(refusalOf(load).contains(u"256 MiB"));
}

#if __has_include(<sys/resource.h>)
TEST_CASE("A save that runs out of room leaves the old file whole") {
    const QTemporaryDir folder;
    const QString path = folder.filePath(QStringLiteral("class.ringlab"));
    createFile(path, "old");
    const Scenario scenario = scenarioWith(numberedNodes(GENERATE(50, 5000)));

    rlimit normal{};
    getrlimit(RLIMIT_FSIZE, &normal);
    const rlimit tight{100, normal.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const QString message = refusalOf([&] { saveScenario(scenario, path); });
    const QString bitByBit = refusalOf([&] {
        writeFile(path, [](QIODevice& out) {
            for (int piece = 0; piece < 9000; ++piece) {
                out.write("piece");
            }
        });
    });
    setrlimit(RLIMIT_FSIZE, &normal);
    std::signal(SIGXFSZ, handler);

    CHECK(message.contains(u"cannot be written: File too large"));
    CHECK(bitByBit == message);
    CHECK(readFile(path) == "old");
    CHECK(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden).size() == 1);
}
#endif

} // namespace ringlab::test
