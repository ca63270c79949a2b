#include "core/traffic/simulation.h"
#include "tests/support/catch.h"
#include "tests/support/scenarios.h"

namespace ringlab::test {
namespace {

struct Played {
    Transition step;
    StepTraffic traffic;
    const Figures& figures() const { return step.after->figures; }
};

Played playedToTheEnd(const std::string& fields) {
    const Scenario scenario = scenarioWith(fields + R"(, "keys": {"count": 600})");
    Replay replay(scenario);
    Simulation simulation;
    const std::span<const TrafficPointer> traffic = simulation.upTo(scenario.steps.size(), replay);
    return {replay.transition(scenario.steps.size()), traffic.empty() ? StepTraffic() : *traffic.back()};
}

std::string masterOf(const Played& played, const std::string& name) {
    const Cluster& cluster = *played.step.after->cluster;
    const NodeId master = played.step.after->placement->masterOf(cluster.find(name).value());
    return master == noNode ? "" : cluster.node(master).name;
}

const std::string threeShards =
    R"("system": "redis", "nodes": ["M1", "M2", "M3", {"name": "R1", "replica_of": "M1"},
 {"name": "R2", "replica_of": "M2"}, {"name": "R3", "replica_of": "M3"}])";

} // namespace

TEST_CASE("A repair's copies count for quorums, except in Cassandra, which makes none") {
    const std::string story =
        numberedNodes(4) + R"(, "replicas": 2, "traffic": {"mode": "database", "bandwidth": 500},
  "steps": [{"fail": "DB 2"}, {"repair": true}, {"pause": true}])";
    CHECK(playedToTheEnd(story).traffic.total.failed == 0);
    const Played cassandra = playedToTheEnd(story + R"(, "system": "cassandra")");
    CHECK(cassandra.figures().notServed == cassandra.figures().loads[1].copies);
    CHECK(cassandra.traffic.total.failed > 0);
}

TEST_CASE("Only the keys that arrived before their old owners were lost survive") {
    const Played played =
        playedToTheEnd(R"("nodes": ["old"], "vnodes": 50, "traffic": {"mode": "database", "bandwidth": 2},
  "steps": [{"add": "new"}, {"fail": "old"}, {"remove": "old"}])");
    CHECK(played.figures().lost == 600 - 20);
    CHECK(played.traffic.total.partOf(played.traffic.total.failed) == Approx(580.0 / 600).margin(0.015));
}

TEST_CASE("Without its last database, a cluster serves nothing") {
    const Played played = playedToTheEnd(
        R"("nodes": ["only"], "traffic": {"mode": "database"}, "steps": [{"remove": "only"}])");
    CHECK(played.figures().notServed == 600);
    CHECK(played.traffic.total.failed == played.traffic.total.requests);
}

TEST_CASE("Riak and Dynamo are sloppy unless told otherwise, and Riak counts its partitions") {
    const std::string three = numberedNodes(6) + R"(, "steps": [{"fail": ["DB 1", "DB 2", "DB 3"]}], )";
    const std::string writes = R"("traffic": {"mode": "database", "writes": 1)";
    for (const std::string system : {R"(}, "system": "riak")", R"(}, "system": "dynamo")"}) {
        CHECK(playedToTheEnd((three + writes).append(system)).traffic.total.failed == 0);
        CHECK(playedToTheEnd((three + writes).append(R"(, "sloppy": false)").append(system))
                  .traffic.total.failed > 0);
    }
    const std::string alone =
        numberedNodes(4) + R"(, "steps": [{"fail": ["DB 1", "DB 2", "DB 3"]}], )" + writes;
    CHECK(playedToTheEnd(alone + R"(}, "system": "riak")").traffic.total.failed == 0);
    CHECK(playedToTheEnd(alone + R"(}, "system": "dynamo")").figures().notServed == 600);
}

TEST_CASE("Cassandra's quorum follows from its replication factor, and it keeps hints") {
    const std::string system = R"("system": "cassandra", "traffic": {"mode": "database"}, )";
    const Played tooFew =
        playedToTheEnd(system + numberedNodes(3) + R"(, "replicas": 4, "steps": [{"fail": "DB 1"}])");
    CHECK(tooFew.traffic.readQuorum == 3);
    CHECK(tooFew.traffic.total.failed == tooFew.traffic.total.requests);
    const Played enough =
        playedToTheEnd(system + numberedNodes(3) + R"(, "replicas": 3, "steps": [{"fail": "DB 1"}])");
    CHECK(enough.traffic.total.failed == 0);
    CHECK(enough.traffic.hintsHeld() > 0);
}

TEST_CASE("Redis promotes a replica only while most masters are up") {
    const std::string twoDown =
        threeShards + R"(, "options": {"full_coverage": false}, "steps": [{"fail": ["M1", "M2"]})";
    const Played down = playedToTheEnd(twoDown + "]");
    CHECK(masterOf(down, "R1") == "M1");
    CHECK(down.figures().notServed == 600);
    const Played back = playedToTheEnd(twoDown + R"(, {"recover": "M1"}])");
    CHECK(masterOf(back, "R2").empty());
    CHECK(back.figures().notServed == 0);
}

TEST_CASE("One Redis slot without a master stops every key, unless full coverage is off") {
    const std::string story =
        threeShards + R"(, "steps": [{"fail": ["M1", "R1"]}], "traffic": {"mode": "database"})";
    const Played stopped = playedToTheEnd(story);
    CHECK(stopped.figures().notServed == 600);
    CHECK(stopped.traffic.total.failed == stopped.traffic.total.requests);
    const Played partly = playedToTheEnd(story + R"(, "options": {"full_coverage": false})");
    CHECK(partly.figures().notServed == partly.step.before->figures.loads[0].keys);
}

TEST_CASE("A spare Redis replica moves to a master that has none left") {
    const std::string story =
        threeShards + R"(, "steps": [{"add": {"name": "spare", "replica_of": "M1"}}, {"fail": "M2"})";
    const Played moved = playedToTheEnd(story + "]");
    CHECK(masterOf(moved, "spare") == "R2");
    CHECK(moved.step.copiesSent == moved.step.before->figures.loads[1].keys);
    CHECK(playedToTheEnd(story + R"(, {"fail": "R2"}])").figures().notServed == 0);
    CHECK(masterOf(playedToTheEnd(threeShards + R"(, "steps": [{"fail": "M2"}])"), "R1") == "M1");
}

TEST_CASE("Redis drains several leavers in turn, the last one first") {
    // Each that stays is to have 8,192 slots, and so takes all 4,096 of one leaver.
    const Played played = playedToTheEnd(
        R"("system": "redis", "nodes": ["a", "b", "c", "d"], "steps": [{"remove": ["b", "c"]}])");
    const std::vector<NodeId>& owners = played.step.after->placement->table()->owners;
    CHECK(owners[4096] == 3);
    CHECK(owners[8192] == 0);
}

TEST_CASE("Weight 0 works where the real system takes it, and is refused elsewhere") {
    const auto drained = [](const std::string& system) {
        return R"("nodes": ["a", "b", "c"], "steps": [{"edit": {"name": "b", "weight": 0}}], "system": ")" +
               system + '"';
    };
    for (const char* system : {"haproxy", "redis", "hashring", "uhashring"}) {
        const Played played = playedToTheEnd(drained(system));
        CHECK(played.figures().loads[1].keys + played.figures().notServed == 0);
        CHECK(played.figures().imbalance < 2);
    }
    CHECK(playedToTheEnd(drained("ketama")).step.moved == 0);
    CHECK(refusalOf([&] { scenarioWith(drained("nginx")); }).contains(u"must be above 0"));
}

TEST_CASE("A rule refuses only what applies to it") {
    const std::string heavy = R"("nodes": ["a", {"name": "b", "weight": 2000000}], "steps": [{"add": "c"}])";
    CHECK(playedToTheEnd(heavy + R"(, "strategy": "rendezvous")").figures().loads[1].keys == 600);
    CHECK_FALSE(playedToTheEnd(heavy + R"(, "strategy": "modulo")").step.comparison.has_value());
    CHECK(refusalOf([&] { scenarioWith(heavy); }).contains(u"virtual nodes"));
    CHECK(
        refusalOf([] { scenarioWith(R"("system": "redis", "hash": "crc32", "space": "2^64")"); }).isEmpty());
}

} // namespace ringlab::test
