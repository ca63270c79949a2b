#include "core/base/text.h"
#include "core/io/import.h"
#include "core/io/scenario_file.h"
#include "core/ledger/replay.h"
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
    const Import found = readImport(text, keyList);
    std::ranges::transform(found.keys.listed(), std::back_inserter(names), &ListedKey::name);
    return names;
}

QByteArray fileOf(const std::string& text) {
    return formatScenario(withImport({}, readImport(text, *guessKind(text))));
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
        "[\"alice\", \"b c\",\n \"ключ\"]",
        "h:6379> KEYS *\n1) \"alice\"\n2) \"b c\"\n3) \"\\xd0\\xba\\xd0\\xbb\\xd1\\x8e\\xd1\\x87\"\nh:6379> ",
        "shop=# select * from t;\n key | n\n-----+---\n alice | 1\n b c | 2\n ключ | 3\n(3 rows)\n\nTime: 0.4 ms\nshop=# ",
        "key|n\nalice|1\nb c|2\nключ|3\n", "user_id\nalice\nb c\nключ\n",
        "key,n\nalice,1\nb c,2\nключ,3\nTotal,6\n",
        " key | n\n-----+---\n alice | 1\n b c | 2\n ключ | 3\n\n(3 rows)\n",
        "+----+\n| who |\n+----+\n| alice |\n| b c |\n| ключ |\n+----+\n3 rows in set (0.00 sec)\n",
        "sep=\t\nkey\tn\nalice\t1\nb c\t2\nключ\t3\n");
    CAPTURE(text);
    CHECK(keysIn(text) == Names{"alice", "b c", "ключ"});
}

TEST_CASE("A list keeps keys that only look like something else") {
    CHECK(keysIn("a,1\nb;2\n$5\nkey\n'=x\n{a}b") == Names{"a,1", "b;2", "$5", "key", "'=x", "{a}b"});
    CHECK(readImport("a\nb\na\na", keyList).notes ==
          QStringList{QStringLiteral("2 lines repeated a key; each key counts once.")});
}

TEST_CASE("A table of nodes may have any separator, order and decimal mark") {
    const char* text =
        GENERATE("name,weight,tokens,rack,dc\nA,1.5,\"10,20\",r1,eu\nB,,,,\n",
                 "Nodes\nDC;Rack;Owner;NAME;Tokens;Weight\neu;r1;me;A;10 20;1,5\n;;;B;;1\n;;;Total;;2,5\n");
    CHECK(guessKind(text) == &nodeList);
    CHECK(readImport(text, nodeList).nodes == std::vector<NodeSpec>{{"A", 1.5, {10, 20}, "r1", "eu"}, {"B"}});
}

TEST_CASE("An ambiguous or broken import is refused with its line and cause") {
    const auto [text, kind, expected] = GENERATE(table<std::string, const TextKind*, const char*>(
        {{"id,user\n1,alice\n", &keyList, "line 1: this is a table, but no column"},
         {"alice\nkey\nbob\n", &keyList, "line 2: “key” may be a heading"},
         {"key,n,key\na,1,b\n", &keyList, "line 1: two columns"},
         {"key,n\n\"a,1\nb,2\n", &keyList, "line 2: a double quote is never closed"},
         {std::string("a\nb\0c", 5), &keyList, "line 2: this is not Unicode"},
         {"\n\n", &keyList, "no keys"},
         {"id,address1,name\n1,x,alice\n2,y,bob\n", &keyList, "“id”, “address1”, “name”"},
         {"key  n\n---  --\na    1\n", &keyList, "line 2: these columns are set apart"},
         {" 120 /index\n  7 /about\n", &keyList, "line 1: “120 /index” does not look like"},
         {"1,alice\n2,bob\n", &keyList, "line 1: this is a table"},
         {"customer\n1001\n1002\n", &keyList, "line 1: “customer” may be a heading"},
         {"pool {\n  a;\n}\n", &keyList, "line 1: “pool {” does not look like a value"},
         {"[{\"key\": \"a\"}]", &keyList, "only strings and whole numbers"},
         {"1) \"0\"\n2) 1) \"a\"\n", &keyList, "line 2: this is not a flat list"},
         {"key,size\na,large\n", &keyList, "line 2: “large” is not a number"},
         {"name;weight\nA;1.000\n", &nodeList, "line 2: “1.000” can be read in two ways"},
         {"TokenRange: \n\tTokenRange(start_token:1, end_token:2)\n", &nodetoolListing,
          "run “nodetool ring”"},
         {">>> Performing Cluster Check\n", &clusterNodesListing, "run “redis-cli cluster nodes”"},
         {"name,weight\nA,1,5\n", &nodeList, "line 2: there are more cells"},
         {"name;weight\nA;1,500\n", &nodeList, "line 2: “1,500” can be read in two ways"},
         {"name;tokens\nA;9,2E+18\n", &nodeList, "line 2: the token “2E+18”"},
         {"A\nB\nA\n", &nodeList, "line 3: there is already"},
         {"Address Rack Status State Load Owns Token\n10.0.0.1 r Up Normal 1 GiB 5.00%\n17\n",
          &nodetoolListing, "line 2: the row does not end"},
         {clusterNodes + "9000-9999\n", &clusterNodesListing, "line 6: this is not a line"}}));
    const QString refusal = refusalOf([text = text, kind = kind] { readImport(text, *kind); });
    CAPTURE(refusal);
    CHECK(refusal.contains(QString::fromUtf8(expected)));
}

TEST_CASE("nodetool ring gives datacenters, racks, tokens and who is down") {
    CHECK(parseScenario(fileOf(nodetoolRing)) ==
          scenarioWith(R"("system": "cassandra", "vnodes": 1, "nodes": [
        {"name": "10.1.0.1", "rack": "r1", "dc": "north", "tokens": ["-7000000000000000000", 300]},
        {"name": "10.1.0.2", "rack": "a-long-rack-name", "dc": "north", "tokens": [-20], "failed": true},
        {"name": "10.2.0.1", "rack": "r1", "dc": "south", "tokens": ["5000000000000000000"]}])"));
    CHECK(readImport(nodetoolRing, nodetoolListing).notes.join(u' ') ==
          u"“10.1.0.9” is still joining and owns nothing yet, so it is left out.");
}

TEST_CASE("cluster nodes gives slots, replicas and failures, the contacted node first") {
    CHECK(parseScenario(fileOf(clusterNodes)) == scenarioWith(R"("system": "redis", "nodes": [
        {"name": "10.0.0.3:6379", "slots": "100,8192-16383"}, {"name": "10.0.0.1:6379", "failed": true},
        {"name": "10.0.0.2:6379", "slots": "0-99 101-8191"}, {"name": "10.0.0.4:6379", "replica_of": "10.0.0.3:6379"}])"));
}

TEST_CASE("A table's keys bring their positions, sizes and rates, and each other column is named") {
    const Import found = readImport("Key,hash,Size (kB),requests,note\na,5,2,0.5,x\nb,9,5 GiB,,y\n", keyList);
    CHECK(found.keys.listed() == std::vector<ListedKey>{{"a", 5, 2000, 0.5}, {"b", 9, 5'368'709'120}});
    CHECK(found.notes == QStringList{QStringLiteral("These columns are not used: “note”.")});
    CHECK(parseScenario(formatScenario({.keys = found.keys})).keys == found.keys);
    CHECK_FALSE(readImport("key,hash\na,5\nb,9f3c\n", keyList).keys.pinned(0));
    CHECK(readImport("id,key\n7,a\n", keyList, {.mainHeading = QStringLiteral("ID")}).keys.name(0) == "7");
    CHECK(readImport("a,1\nb,2\n", keyList, {.isTable = false}).keys.name(0) == "a,1");
    CHECK(readImport("name,Weight (GB),token,id\nA,3,100,205\n", nodeList).nodes ==
          std::vector<NodeSpec>{{.name = "A", .weight = 3, .pinned = {100}, .id = 205}});
}

TEST_CASE("A ring's listing is held against its Owns column") {
    // The tokens are 0 and a quarter of the way round.
    const auto listing = [](const std::string& first, const std::string& second) {
        return "Address DC Rack Status State Load Owns Token\n10.0.0.1 east r1 Up Normal 1 KB " + first +
               " 0\n10.0.0.2 west r2 Up " + second + " 42535295865117307932921825928971026432\n";
    };
    const Import found = readImport(listing("75.00%", "Normal 1 KB 25.00%"), nodetoolListing);
    CHECK((found.nodes[1].datacenter == "west" && found.nodes[1].rack == "r2"));
    CHECK(refusalOf([&] {
              readImport(listing("50.00%", "Normal 1 KB 50.00%"), nodetoolListing);
          }).contains(u"Owns column"));
    CHECK(readImport(listing("100.00%", "Joining 1 KB ?"), nodetoolListing).nodes.size() == 1);
    const Import replacing = readImport(listing("75.00%", "Joining 1 KB ?"), nodetoolListing);
    CHECK((replacing.nodes.size() == 2 && replacing.nodes[1].failed));
}

TEST_CASE("A Redis cluster is imported as it is listed") {
    const auto line = [](char id, const std::string& rest) {
        return std::string(40, id) + ' ' + rest + '\n';
    };
    const std::string text =
        line('a', "10.0.0.1:1@2 master,fail - 0 0 1 disconnected 0-99") +
        line('b', ":0@0 master,noaddr - 0 0 2 disconnected 100-199") +
        line('c', ":0@0 master,noaddr - 0 0 3 disconnected 200-16383") +
        line('d', "10.0.0.4:1@2 slave,nofailover " + std::string(40, 'a') + " 0 0 1 connected") + "/data # ";
    const auto state = Replay(parseScenario(fileOf(text))).state(0);
    CHECK(state->cluster->memberCount() == 4);
    CHECK(state->placement->table()->owners[99] == noNode);
}

TEST_CASE("A configuration brings its system, weights and ids") {
    const auto [text, fields] = GENERATE(table<std::string, std::string>(
        {{"http { upstream other { server x; }\nupstream web { # the pool\n hash ${a}b consistent; server a:80 weight=5\n max_fails=0; server b:80 down; } }",
          R"("system": "nginx", "nodes": [{"name": "a:80", "weight": 5}, {"name": "b:80", "failed": true}])"},
         {"defaults\n hash-type consistent\n default-server weight 3\nbackend web\n balance uri\n server id 10.0.0.1:80 id 7 check\n server b 10.0.0.2:80 weight 0 disabled\n",
          R"("system": "haproxy", "nodes": [{"name": "id", "weight": 3, "id": 7}, {"name": "b", "weight": 0, "failed": true}])"},
         {"alpha:\n  hash: md5\n  hash_tag: \"{}\"\n  servers:\n   - 10.0.0.1:6379:2 one\n   - 10.0.0.2:6379:1\n",
          R"("system": "ketama", "options": {"client": "twemproxy", "key_hash": "md5", "hash_tag": "{}"}, "nodes": [{"name": "one", "weight": 2}, "10.0.0.2:6379"])"},
         {"10.0.0.1:11211:2, cache-b:11212\n10.0.0.3:11211 10.0.0.4:11211\t5\n",
          R"("system": "ketama", "nodes": [{"name": "10.0.0.1:11211", "weight": 2}, "cache-b:11212", "10.0.0.3:11211", {"name": "10.0.0.4:11211", "weight": 5}])"}}));
    CAPTURE(text);
    CHECK(fileOf(text) == formatScenario(scenarioWith(fields)));
}

TEST_CASE("A configuration that Ringlab would get wrong is refused") {
    const auto [text, expected] = GENERATE(table<std::string, const char*>(
        {{"upstream web { server a; }", "hashes consistently"},
         {"upstream web { hash $a consistent; server a;", "never closed"},
         {"upstream a { hash $a consistent; server a; }\nupstream b { hash $a consistent; server a; }",
          "several groups"},
         {"backend web\n balance uri\n hash-type consistent crc32\n server a h:80\n", "does not model"},
         {"alpha:\n  hash: murmur\n  servers:\n   - h:1:1\n", "does not model"}}));
    CAPTURE(text);
    CHECK(refusalOf([text = text] { fileOf(text); }).contains(QString::fromUtf8(expected)));
}

TEST_CASE("spymemcached and twemproxy place keys as those programs do") {
    CHECK(
        ownersOfListed(
            *lastStepOf(
                 R"("system": "ketama", "options": {"client": "spymemcached"}, "nodes": ["192.0.2.1:11211", "192.0.2.2:11211", "192.0.2.3:11211"],
        "keys": {"list": ["key-0", "key-1", "key-2", "key-3", "key-4"]})")
                 .after) ==
        Names{"192.0.2.1:11211", "192.0.2.2:11211", "192.0.2.2:11211", "192.0.2.1:11211", "192.0.2.1:11211"});
    CHECK(
        ownersOfListed(
            *lastStepOf(
                 R"("system": "ketama", "options": {"client": "twemproxy"}, "nodes": ["shard-1", "shard-2", "shard-3", "shard-4"],
        "keys": {"list": ["user:0", "user:7919", "user:31676", "user:39595"]})")
                 .after) == Names{"shard-4", "shard-2", "shard-3", "shard-1"});
}

TEST_CASE("Cassandra hashes a key by its type") {
    const auto tokenOf = [](const std::string& type, const char* key) {
        return lookUp(
                   *lastStepOf(R"("system": "cassandra", "options": {"key_type": ")" + type + R"("})").after,
                   key)
            .hash.value()
            .text();
    };
    CHECK(tokenOf("int", "1") == "-4069959284402364209");
    CHECK(tokenOf("int", "3") == "9010454139840013625");
    CHECK(tokenOf("int,text", "1:2") == "4093852821103061060");
    CHECK(tokenOf("bigint", "-2") == tokenOf("blob", "0xfffffffffffffffe"));
    CHECK(tokenOf("uuid", "00112233-4455-6677-8899-AABBCCDDEEFF") ==
          tokenOf("blob", "00112233445566778899aabbccddeeff"));
    CHECK(
        refusalOf([] {
            scenarioWith(
                R"("system": "cassandra", "options": {"key_type": "int"}, "keys": {"list": ["3000000000"]})");
        }).contains(u"not of the type"));
}

} // namespace ringlab::test
