#include "core/ledger/replay.h"
#include "core/rules/rules.h"
#include "tests/peers/real_redis.h"
#include "tests/support/catch.h"

#include <QTest>

namespace ringlab::test {

namespace {

std::shared_ptr<const State> lastState(const Scenario& scenario) {
    return Replay(scenario).state(scenario.steps.size());
}

/// Stops real nodes, and fails them in one step of the scenario.
void fail(RealRedis& redis, Scenario& scenario, const std::vector<std::size_t>& nodes) {
    StatusStep step{StatusChange::Fail};
    for (const std::size_t node : nodes) {
        redis.stop(node);
        step.names.push_back(redis.address(node));
    }
    scenario.steps.emplace_back(step);
}

bool soonServesAs(const RealRedis& redis, const Scenario& scenario) {
    const std::size_t expected = lastState(scenario)->figures.notServed;
    return soon([&] { return redis.notServed(scenario.keys) == expected; });
}

void dropFullCoverage(const RealRedis& redis, Scenario& scenario, const std::vector<std::size_t>& running) {
    for (const std::size_t node : running) {
        redis.ask(node, "CONFIG SET cluster-require-full-coverage no");
    }
    scenario.settings = changed(scenario.settings, {.options = {{&optionByName("full_coverage"), false}}});
}

} // namespace

TEST_CASE("A real Redis cluster agrees with Ringlab as it is created, grows and fails over") {
    RealRedis redis(3, 5);
    const KeySet keys = randomKeys(4, 3000);
    CHECK(redis.agreesWith({defaultsFor(ruleById("redis")),
                            std::vector<NodeSpec>{{redis.address(0)}, {redis.address(1)}, {redis.address(2)}},
                            keys}));

    Scenario whatIf = redis.imported(keys);
    whatIf.steps = {Step(joining({redis.address(3)}))};
    redis.join();
    redis.rebalance("--cluster-use-empty-masters");
    CHECK(soon([&] { return redis.agreesWith(whatIf); }));

    redis.join(1);
    whatIf = redis.imported(keys);
    CHECK(redis.agreesWith(whatIf));
    fail(redis, whatIf, {1});
    CHECK(soon([&] { return redis.agreesWith(whatIf); }));
    CHECK(redis.agreesWith(redis.imported(keys)));
}

TEST_CASE("Real Redis serves no key while a slot has no master, unless full coverage is off") {
    RealRedis redis(3, 3);
    Scenario whatIf = redis.imported(randomKeys(5, 500));
    CHECK(redis.notServed(whatIf.keys) == 0);
    fail(redis, whatIf, {2});
    CHECK(lastState(whatIf)->figures.notServed == whatIf.keys.size());
    CHECK(soonServesAs(redis, whatIf));

    dropFullCoverage(redis, whatIf, {0, 1});
    CHECK(lastState(whatIf)->figures.notServed < whatIf.keys.size() / 2);
    CHECK(soonServesAs(redis, whatIf));
}

TEST_CASE("Real Redis promotes no replica without a majority of the masters") {
    RealRedis redis(3, 5);
    redis.join(1);
    redis.join(2);
    Scenario whatIf = redis.imported(randomKeys(6, 500));
    dropFullCoverage(redis, whatIf, {0, 1, 2, 3, 4});
    fail(redis, whatIf, {1, 2});
    CHECK(lastState(whatIf)->figures.notServed == whatIf.keys.size());
    CHECK(soonServesAs(redis, whatIf));
    // Twice as long as a failover takes.
    QTest::qWait(6000);
    CHECK(redis.notServed(whatIf.keys) == whatIf.keys.size());
    CHECK(redis.ask(3, "ROLE").contains("slave"));
    CHECK(redis.ask(4, "ROLE").contains("slave"));
}

TEST_CASE("Real Redis moves a spare replica to a master that has lost its own") {
    RealRedis redis(3, 6);
    redis.join(1);
    redis.join(2);
    redis.join(2);
    Scenario whatIf = redis.imported(randomKeys(7, 500));
    fail(redis, whatIf, {3});
    const auto serves = [&](std::size_t master) {
        return redis.ask(master, "INFO replication").count("state=online");
    };
    REQUIRE(soon([&] {
        return serves(1) == 1 && serves(2) == 1 && redis.ask(0, "CLUSTER NODES").contains("slave,fail");
    }));
    // Redis picks the spare by its random id.
    const std::shared_ptr<const State> state = lastState(whatIf);
    for (const ListedKey& key : whatIf.keys.listed()) {
        const std::vector<NodeId> nodes = lookUp(*state, key.name).route.nodes;
        REQUIRE(nodes.size() == (state->cluster->node(nodes.front()).name == redis.address(0) ? 1 : 2));
    }
    // The new replica cannot stand for election until it has heard its master's heartbeat.
    QTest::qWait(2500);
    fail(redis, whatIf, {1});
    CHECK(lastState(whatIf)->figures.notServed == 0);
    CHECK(soonServesAs(redis, whatIf));
}

TEST_CASE("Real Redis drains several leavers in turn, and a master of weight 0") {
    RealRedis redis(6, 6);
    // Otherwise a drained master turns into a replica, and redis-cli 7.0 sometimes trips over that.
    for (std::size_t node = 0; node < 6; ++node) {
        redis.ask(node, "CONFIG SET cluster-allow-replica-migration no");
    }
    Scenario whatIf = redis.imported(randomKeys(8, 3000));
    whatIf.steps = {Step(StatusStep{StatusChange::Remove, {redis.address(1), redis.address(3)}})};
    redis.rebalance("--cluster-weight " + redis.idOf(1) + "=0 " + redis.idOf(3) + "=0");
    CHECK(soon([&] { return redis.agreesWith(whatIf); }));

    whatIf.steps.insert(whatIf.steps.end(), {Step(EditStep{{{redis.address(2), 0}}})});
    redis.rebalance("--cluster-weight " + redis.idOf(2) + "=0");
    CHECK(soon([&] { return redis.agreesWith(whatIf); }));
}

} // namespace ringlab::test
