#include "core/io/key_table.h"
#include "core/io/report.h"
#include "core/io/scenario_file.h"
#include "core/ledger/changed_ranges.h"
#include "core/ledger/replay.h"
#include "core/model/editing.h"
#include "core/model/switching.h"
#include "core/model/vocabulary.h"
#include "core/rules/rules.h"
#include "tests/support/catch.h"
#include "tests/support/scenarios.h"

#include <QBuffer>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <random>
#include <string>
#include <vector>

namespace ringlab::test {
namespace {

/// The cells of "locate" after the key, with spaces between.
std::string located(const std::string& fields, const std::string& key) {
    QBuffer table;
    table.open(QIODevice::WriteOnly);
    writeKeyTable(*lastStepOf(fields + R"(, "keys": {"list": [")" + key + R"("]})").after,
                  TableFormat::TabSeparated, table);
    return table.data().split('\n')[1].mid(std::ssize(key)).simplified().toStdString();
}

std::string rangesOf(const Transition& step) {
    std::string text;
    for (const ChangedRange& range : changedRanges(step)) {
        text += range.first.text() + ".." + range.last.text() + ' ';
        for (const std::vector<NodeId>& nodes : {range.before, range.after}) {
            std::ranges::for_each(nodes, [&](NodeId node) { text += step.after->cluster->node(node).name; });
            text += ';';
        }
    }
    return text;
}

Scenario randomStory(const Rule& system, unsigned seed) {
    std::mt19937 dice(seed);
    Scenario scenario{changed(defaultsFor(system), {.replicas = 1 + dice() % 3,
                                                    .partitions = 16,
                                                    .options = {{&optionByName("scheme"), 1.0 + seed % 3}}}),
                      std::vector<NodeSpec>{{"a"}, {"b"}, {"c", 2}}, KeySet({{""}}, 200)};
    for (int step = 0; step < 12; ++step) {
        const Cluster cluster(scenario, scenario.steps.size());
        const std::vector<NodeId> members = cluster.members();
        const NodeId node = members.empty() ? noNode : members[dice() % members.size()];
        const auto change = static_cast<StatusChange>(dice() % 3);
        if (node != noNode && cluster.canUndergo(node, change)) {
            scenario.steps.emplace_back(StatusStep{change, {cluster.node(node).name}});
        } else {
            scenario.steps.emplace_back(
                joining({.name = "n" + std::to_string(step),
                         .replicaOf = node != noNode && dice() % 2 == 0 ? cluster.node(node).name : ""}));
        }
    }
    return scenario;
}

const std::string threeMasters =
    R"("system": "redis", "keys": {"count": 300}, "nodes": ["A", "B", "C", {"name": "R", "replica_of": "A"}])";
const std::string threeTokens = R"("system": "cassandra", "replicas": 2, "keys": {"count": 300},
    "nodes": [{"name": "A", "tokens": [-100]}, {"name": "B", "tokens": [0]}, {"name": "C", "tokens": ["100"]}])";

} // namespace

TEST_CASE("Each system gives the answers that the real one gave") {
    const std::string riak =
        R"("system": "riak", "options": {"bucket": "users"}, "nodes": ["riak-0", "riak-1", {"name": "riak-2", "failed": true}, "riak-3", "riak-4"])";
    const std::string haproxy =
        R"("system": "haproxy", "nodes": [{"name": "edge-a", "weight": 10, "id": 7}, {"name": "edge-b", "weight": 10, "failed": true, "id": 3},
        {"name": "edge-c", "weight": 10, "id": 42}, {"name": "edge-d", "weight": 10, "id": 1000}])";
    const std::string ketama =
        R"("system": "ketama", "nodes": ["192.0.2.40:11211", {"name": "192.0.2.41:11211", "weight": 2}, {"name": "192.0.2.42:11211", "weight": 6},
        {"name": "192.0.2.43:11211", "weight": 8}, {"name": "192.0.2.44:11211", "weight": 8}])";
    const std::string nginx =
        R"("system": "nginx", "nodes": ["127.0.0.21", "127.0.0.22:80", "unix:app1.sock", "127.0.0.23:18080"])";
    const std::string redis =
        R"("system": "redis", "nodes": ["127.0.0.2:7000", "127.0.0.2:7001", "127.0.0.2:7002", "127.0.0.3:7000", "127.0.0.3:7001"])";
    const std::string gluster =
        R"("system": "glusterfs", "options": {"directory": "/docs", "brick_mib": 258020}, "nodes": ["vol-client-0", "vol-client-1", "vol-client-2", "vol-client-3"])";
    const std::string go =
        R"("system": "go-consistent", "replicas": 3, "nodes": ["db0.example.com", "db1.example.com", "db2.example.com", "db3.example.com", "db4.example.com"])";
    const std::string hashring =
        R"("system": "hashring", "nodes": ["cache-a", {"name": "cache-b", "weight": 2}, {"name": "caché-c", "weight": 4}])";
    const std::string uhashring =
        R"("system": "uhashring", "nodes": ["redis-a:6379", {"name": "redis-b:6379", "weight": 2}, {"name": "сервер-в", "weight": 4}])";
    const std::string legacy =
        R"("system": "elasticsearch", "partitions": 5, "options": {"routing": "legacy"})";

    const std::vector<std::array<std::string, 3>> answers{
        {R"("system": "cassandra")", "hello", "-3758069500696749310"},
        {R"("system": "cassandra")", "año", "-5104311487169320876"},
        {R"("system": "cassandra")", "хлеб книга", "2688451681732220830"},
        {R"("system": "cassandra", "options": {"partitioner": "random"})", "окно:683",
         "91357428032756496341633938748033169364"},
        {R"("system": "cassandra", "options": {"partitioner": "random"})", "page_22739",
         "48193871726278838809689993483751241442"},
        {R"("system": "couchbase")", "2", "6869 725"},
        {R"("system": "couchbase", "partitions": 128)", "2", "6869 85"},
        {legacy, "1", "-126235597 4"},
        {legacy, "año", "-1768514631 4"},
        {R"("system": "elasticsearch", "partitions": 5)", "1", "-126235597 3"},
        {R"("system": "riak", "partitions": 16, "options": {"bucket": "carts", "bucket_type": "maps"})",
         "año", "704788112335941287360640914500183167500920095489 8"},
        {riak, "2", "427976757609842237292777142921477349199543891861 19 riak-4 riak-0 riak-1"},
        {riak, "año", "riak-1 riak-3 riak-4"},
        {haproxy, "py~", "2612422408 edge-c"},
        {haproxy, "книга река", "2384400151 edge-d"},
        {ketama, "cart:5", "3758215709 192.0.2.43:11211"},
        {ketama, "café:20145441", "623672513 192.0.2.44:11211"},
        {nginx, "0gj", "unix:app1.sock"},
        {nginx, "user/504", "127.0.0.22:80"},
        {redis, "foo}bar{", "11073 11073 127.0.0.3:7001"},
        {redis, "order:s871", "13107 13107 127.0.0.2:7002"},
        {R"("system": "redis")", "x{123456789}y", "12739 12739"},
        {gluster, "report.pdf", "1844852047 vol-client-1"},
        {gluster, ".report.pdf.Ab12Cd", "1844852047 vol-client-1"},
        {gluster, ".ключ.1", "vol-client-2"},
        {go, "6877", "4140222834 db3.example.com db1.example.com db4.example.com"},
        {go, "año niño", "4026363194 db2.example.com db3.example.com db0.example.com"},
        {hashring, "8479495", "2120250357 caché-c"},
        {hashring, "page:407", "56872550 caché-c"},
        {uhashring, "0X*v$~A", "282187534988925844697002706921606678457 redis-a:6379"},
        {uhashring, "order_52", "292238523789901544546727017155104918879 сервер-в"},
        // The MD5 of "alice".
        {R"("system": "dynamo")", "alice", "132283552702735894323332391932430538300"}};
    for (const auto& [fields, key, ending] : answers) {
        const std::string row = located(fields, key);
        CAPTURE(fields, key, row);
        CHECK((' ' + row).ends_with(' ' + ending));
    }
}

TEST_CASE("Kafka's partition is murmur2, without its sign, modulo the partitions") {
    const std::string kafka = R"("system": "kafka", )";
    // Kafka's own tests give these hashes as signed numbers.
    for (const auto& [key, hash] :
         {std::pair("21", -973'932'308), {"foobar", -790'332'482}, {"abc", 479'470'107}}) {
        CHECK(located(kafka + numberedNodes(1), key) == std::to_string(hash & 0x7FFFFFFF) + " 0 DB 1");
    }
    CHECK(located(kafka + numberedNodes(12), "100:48069").ends_with(" 9 DB 10"));
    // A partition that is down keeps its number.
    const std::string outage = kafka + numberedNodes(12) + R"(, "steps": [{"fail": ["DB 1", "DB 10"]}])";
    CHECK(located(outage, "100:48069").ends_with(" 9 DB 10"));
    CHECK(lastStepOf(outage + R"(, "keys": {"list": ["100:48069"]})").after->figures.notServed == 1);
}

TEST_CASE("Ketama's single precision costs some servers points") {
    const Transition equal = lastStepOf(R"("system": "ketama", )" + numberedNodes(25));
    CHECK(equal.after->placement->tokens()->countOf(0) == 156);
}

TEST_CASE("A tie in the top 64 bits is settled by the whole token") {
    const auto ownerWith = [](const std::string& token) {
        return located(
                   R"("system": "cassandra", "options": {"partitioner": "random"}, "nodes": [{"name": "A", "tokens": [")" +
                       token + R"("]}, {"name": "B", "tokens": [5]}])",
                   "page_22739")
            .back();
    };
    CHECK(ownerWith("48193871726278838809689993483751241442") == 'A');
    CHECK(ownerWith("48193871726278838809689993483751241441") == 'B');
}

TEST_CASE("NetworkTopologyStrategy fills each datacenter, new racks first") {
    CHECK(located(R"("system": "cassandra", "options": {"datacenters": {"x": 2, "y": 1}}, "nodes": [
        {"name": "A", "tokens": [1], "dc": "x", "rack": "1"}, {"name": "B", "tokens": [2], "dc": "x", "rack": "1"}, {"name": "C", "tokens": [3], "dc": "y", "failed": true},
        {"name": "D", "tokens": [4], "dc": "y"}, {"name": "E", "tokens": [5], "dc": "x", "rack": "2"}])",
                  "hello")
              .ends_with(" A C E"));
}

TEST_CASE("A Cassandra node that is down keeps its ranges; one that joins takes some") {
    const Transition down = lastStepOf(threeTokens + R"(, "steps": [{"fail": "A"}])");
    CHECK(down.moved + down.after->figures.unavailable + down.after->figures.misrouted == 0);
    CHECK(down.after->figures.underReplicated == 300);
    CHECK(rangesOf(lastStepOf(threeTokens + R"(, "steps": [{"add": {"name": "D", "tokens": [50]}}])")) ==
          "-99..0 BC;BD;1..50 CA;DC;");
    CHECK(rangesOf(down) == "-9223372036854775808..-100 AB;B;1..100 CA;C;101..9223372036854775807 AB;B;");
}

TEST_CASE("A Redis master's slots go to its replica, or unserved") {
    CHECK(rangesOf(lastStepOf(threeMasters + R"(, "steps": [{"fail": "A"}])")) == "0..5460 AR;R;");
    CHECK(rangesOf(lastStepOf(threeMasters + R"(, "steps": [{"fail": "A"}, {"recover": "A"}])")) ==
          "0..5460 R;RA;");
    const Transition unserved = lastStepOf(threeMasters + R"(, "steps": [{"fail": "B"}])");
    CHECK(rangesOf(unserved) == "5461..10922 B;;");
    CHECK(unserved.after->figures.unavailable == unserved.before->figures.loads[1].keys);
    CHECK(unserved.before->figures.imbalance < 1.2);
    CHECK(lastStepOf(threeMasters + R"(, "steps": [{"fail": "B"}, {"add": "D"}])").moved == 0);
    CHECK(lastStepOf(threeMasters + R"(, "steps": [{"remove": "B"}])").after->figures.unavailable == 0);
}

TEST_CASE("A Redis rebalance gives the lowest slots, and the leftover, to the newcomer") {
    const Scenario scenario =
        scenarioWith(R"("system": "redis", "nodes": ["A", "B", "C", "D"], "steps": [{"add": "E"}])");
    CHECK(rangesOf(Replay(scenario).transition(1)) ==
          "0..819 A;E;4096..4915 B;E;8192..9011 C;E;12288..13107 D;E;");
    std::vector<std::string> taken;
    for (const ChangedRange& range : changedRanges(Replay(scenario).transition(1))) {
        taken.push_back(range.first.text() + '-' + range.last.text());
    }
    CHECK(taken == Names{"0-819", "4096-4915", "8192-9011", "12288-13107"});
}

TEST_CASE("nginx gives up after 21 failed points") {
    const Transition step = lastStepOf(
        R"("system": "nginx", "nodes": ["a", {"name": "b", "weight": 20, "failed": true}], "keys": {"count": 20000})");
    // The chance that 21 points in a row are b's.
    CHECK(1 - step.after->figures.loads[0].keys / 20'000.0 == Approx(std::pow(20.0 / 21, 21)).margin(0.08));
    CHECK(step.after->figures.unavailable == 0);
}

TEST_CASE("Riak's last range ends at the highest SHA-1") {
    const Transition step =
        lastStepOf(R"("system": "riak", "nodes": ["a", "b", "c", "d"], "steps": [{"fail": "a"}])");
    CHECK(changedRanges(step, {}).back().last.text() == "1461501637330902918203684832716283019655932542975");
}

TEST_CASE("A master that is down from the start takes its data with it") {
    const std::string start =
        R"("system": "redis", "nodes": [{"name": "A", "failed": true}, "B"], "keys": {"count": 100})";
    const std::uint32_t unserved = lastStepOf(start).after->figures.unavailable;
    CHECK(unserved > 30);
    CHECK(lastStepOf(start + R"(, "steps": [{"remove": "A"}])").after->figures.lost == unserved);
    const Transition back = lastStepOf(start + R"(, "steps": [{"recover": "A"}])");
    CHECK(back.after->figures.unavailable + back.copiesSent == 0);
}

TEST_CASE("A shard without a copy is not served while its node is down") {
    const std::string story =
        R"("system": "elasticsearch", "partitions": 6, "nodes": ["A", "B", "C"], "keys": {"count": 300}, "steps": [{"fail": "A"}])";
    CHECK(lastStepOf(story).flows.at(0).to == noNode);
    CHECK(lastStepOf(story + R"(, "replicas": 2)").after->figures.unavailable == 0);
}

TEST_CASE("Dealt partitions stay even, and a join moves only the newcomer's") {
    const std::string system =
        GENERATE(R"("system": "riak")", R"("system": "dynamo", "options": {"scheme": 3})");
    const Transition step = lastStepOf(system + ", " + numberedNodes(7) +
                                       R"(, "keys": {"count": 2000}, "steps": [{"add": "new"}])");
    CHECK(step.movedBetweenOthers == 0);
    for (NodeId node = 0; node < 8; ++node) {
        CHECK(step.after->placement->tokens()->countOf(node) == 8);
    }
}

TEST_CASE("Under every system, all keys at once go where each goes alone, and none is lost without cause") {
    for (const Rule* system : realSystems()) {
        for (unsigned seed = 0; seed < 6; ++seed) {
            const Scenario scenario = randomStory(*system, seed);
            CAPTURE(formatScenario(scenario));
            REQUIRE(parseScenario(formatScenario(scenario)) == scenario);
            Replay replay(scenario);
            for (std::size_t step = 0; step <= scenario.steps.size(); ++step) {
                const std::shared_ptr<const State> state = replay.transition(step).after;
                for (KeyRank rank = 0; rank < state->keys->size(); ++rank) {
                    REQUIRE(std::ranges::equal(
                        lookUp(*state, scenario.keys.name(state->keys->id(rank))).route.nodes,
                        state->placed->nodesOfKey(rank)));
                }
                REQUIRE(formatReport(Replay(scenario).transition(step)) ==
                        formatReport(replay.transition(step)));
                REQUIRE((state->figures.lost == 0 || state->cluster->mayHaveLostData()));
            }
        }
    }
}

TEST_CASE("What a real system would refuse is refused") {
    const auto [fields, expected] = GENERATE(table<std::string, const char*>(
        {{R"("system": "riak", "partitions": 100)", "power of two"},
         {R"("system": "cassandra", "options": {"datacenters": {"x": 0, "y": 3}}, "nodes": [{"name": "a", "dc": "x"}])",
          "no node is in the datacenter “y”"},
         {R"("system": "redis", "nodes": [{"name": "a", "weight": 1e-50}])", "too small"},
         {R"("system": "redis", "strategy": "ring")", "only one of the two"},
         {R"("system": "riak", "options": {"buckit": "a"})", "options: unknown field “buckit”"},
         {R"("system": "nginx", "nodes": [{"name": "a", "weight": 1.5}])", "whole number"},
         {R"("system": "haproxy", "nodes": [{"name": "a", "id": 2}, {"name": "b", "id": 2}])", "the id 2"},
         {R"("system": "redis", "nodes": [{"name": "a", "slots": "0-9"}, {"name": "b", "slots": "9"}])",
          "slot 9 is given twice"},
         {R"("system": "redis", "nodes": [{"name": "a", "slots": "0-16384"}])", "within 0-16383"},
         {R"("system": "redis", "nodes": [{"name": "a", "replica_of": "b"}])", "cannot be a replica"},
         {R"("system": "cassandra", "nodes": [{"name": "a", "tokens": ["9223372036854775808"]}])",
          "outside the partitioner"},
         {R"("system": "cassandra", "nodes": [{"name": "a", "tokens": [-1]}], "steps": [{"add": {"name": "b", "tokens": [-1]}}])",
          "step 1: the token -1 is given twice"},
         {R"("system": "cassandra", "options": {"datacenters": {"dc9": 3}}, "nodes": ["a"])", "“dc9”"},
         {R"("system": "elasticsearch", "partitions": 7, "options": {"routing": "legacy", "routing_shards": 30})",
          "multiple"},
         {R"("system": "ketama", "keys": {"list": [{"name": "k", "hash": 1}]})",
          "hashes every key itself"}}));
    const QString refusal = refusalOf([fields = fields] { scenarioWith(fields); });
    CAPTURE(refusal);
    CHECK(refusal.contains(QString::fromUtf8(expected)));
}

TEST_CASE("Cassandra's tokens outlive a change of strategy") {
    const Scenario cassandra = scenarioWith(threeTokens);
    const Scenario ring = parseScenario(formatScenario(withRule({cassandra}, defaultRule()).scenario));
    CHECK(ring.settings == defaultSettings);
    CHECK(ring.nodes == cassandra.nodes);
}

} // namespace ringlab::test
