#include "core/base/text.h"
#include "core/io/import.h"
#include "core/io/scenario_file.h"
#include "core/rules/cassandra/tokens.h"
#include "core/rules/redis/slots.h"
#include "tests/support/catch.h"
#include "tests/support/listings.h"
#include "tests/support/scenarios.h"

#include <algorithm>
#include <string>
#include <vector>

namespace ringlab::test {
namespace {

Names keysIn(const std::string& text) {
    Names names;
    const Import found = readImport(text, keyList, defaultRule());
    std::ranges::transform(found.keys.listed(), std::back_inserter(names), &ListedKey::name);
    return names;
}

QByteArray fileOf(const std::string& text) {
    return formatScenario(withImport({}, readImport(text, *guessKind(text), defaultRule())));
}

} // namespace

TEST_CASE("Keys come out the same however the file was saved") {
    const char* text = GENERATE(
        "alice\nb c\nключ", "alice\r\n\r\n  b c\t\r\nключ\r\nalice\r\n", "alice\rb c\rключ\r",
        "alice\nb c\n\xEF\xBB\xBFключ\n", "```text\nalice\nb c\nключ\n```", "key\nalice\nb c\nключ\n",
        "$ redis-cli --scan\nalice\nb c\nключ\n$ ",
        "PS C:\\data> type k.txt\nalice\nb c\nключ\nPS C:\\data>\n", "My keys\nKEY\nalice\n\"b c\"\nключ",
        "id,Key,note\n1,alice,\"x,\ny\"\n,,\n2, b c ,\n3,ключ\n",
        "Export;;\n\nsize; \"KEY\" ;\n1,5;alice;\n2;\" b c\";\n3;ключ\xC2\xA0;\n",
        "sep=\t\nkey\tn\nalice\t1\nb c\t2\nключ\t3\n");
    CAPTURE(text);
    CHECK(keysIn(text) == Names{"alice", "b c", "ключ"});
}

TEST_CASE("A list keeps keys that only look like something else") {
    CHECK(keysIn("a,1\nb;2\n$5\nkey\n'=x\n{a}b") == Names{"a,1", "b;2", "$5", "key", "'=x", "{a}b"});
    CHECK(readImport("a\nb\na\na", keyList, defaultRule()).notes ==
          QStringList{QStringLiteral("2 lines repeated a key; each key counts once.")});
}

TEST_CASE("A table of nodes may have any separator, order and decimal mark") {
    const char* text =
        GENERATE("name,weight,tokens,rack,dc\nA,1.5,\"10,20\",r1,eu\nB,,,,\n",
                 "Nodes\nDC;Rack;Owner;NAME;Tokens;Weight\neu;r1;me;A;10 20;1,5\n;;;B;;1\n;;;Total;;2,5\n");
    CHECK(guessKind(text) == &nodeList);
    CHECK(readImport(text, nodeList, defaultRule()).nodes ==
          std::vector<NodeSpec>{{"A", 1.5, {10, 20}, "r1", "eu"}, {"B"}});
}

TEST_CASE("An ambiguous or broken import is refused with its line and cause") {
    const auto [text, kind, expected] = GENERATE(table<std::string, const TextKind*, const char*>(
        {{"id,user\n1,alice\n", &keyList, "line 1: this looks like a table’s header"},
         {"alice\nkey\nbob\n", &keyList, "line 2: “key” may be a heading"},
         {"key,n,key\na,1,b\n", &keyList, "line 1: two columns"},
         {"key,n\n\"a,1\nb,2\n", &keyList, "line 2: a double quote is never closed"},
         {std::string("a\nb\0c", 5), &keyList, "line 2: this is not Unicode"},
         {"\n\n", &keyList, "no keys"},
         {"name,weight\nA,1,5\n", &nodeList, "line 2: there are more cells"},
         {"name;weight\nA;1,500\n", &nodeList, "line 2: “1,500” can be read in two ways"},
         {"name;tokens\nA;9,2E+18\n", &nodeList, "line 2: the token “2E+18”"},
         {"A\nB\nA\n", &nodeList, "line 3: there is already"},
         {"Address Rack Status State Load Owns Token\n10.0.0.1 r Up Normal 1 GiB 5.00%\n17\n",
          &nodetoolListing, "line 2: the row does not end"},
         {clusterNodes + "9000-9999\n", &clusterNodesListing, "line 6: this is not a line"}}));
    const QString refusal = refusalOf([text = text, kind = kind] { readImport(text, *kind, defaultRule()); });
    CAPTURE(refusal);
    CHECK(refusal.contains(QString::fromUtf8(expected)));
}

TEST_CASE("nodetool ring gives datacenters, racks, tokens and who is down") {
    CHECK(parseScenario(fileOf(nodetoolRing)) ==
          scenarioWith(R"("system": "cassandra", "vnodes": 1, "nodes": [
        {"name": "10.1.0.1", "rack": "r1", "dc": "north", "tokens": ["-7000000000000000000", 300]},
        {"name": "10.1.0.2", "rack": "a-long-rack-name", "dc": "north", "tokens": [-20], "failed": true},
        {"name": "10.2.0.1", "rack": "r1", "dc": "south", "tokens": ["5000000000000000000"]}])"));
    CHECK(readImport(nodetoolRing, nodetoolListing, defaultRule()).notes.join(u' ') ==
          u"“10.1.0.9” is still joining and owns nothing yet, so it is left out.");
}

TEST_CASE("cluster nodes gives slots, replicas and failures, the contacted node first") {
    CHECK(parseScenario(fileOf(clusterNodes)) == scenarioWith(R"("system": "redis", "nodes": [
        {"name": "10.0.0.3:6379", "slots": "100,8192-16383"}, {"name": "10.0.0.1:6379", "failed": true},
        {"name": "10.0.0.2:6379", "slots": "0-99 101-8191"}, {"name": "10.0.0.4:6379", "replica_of": "10.0.0.3:6379"}])"));
}

} // namespace ringlab::test
