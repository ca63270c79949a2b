#include "core/base/text.h"
#include "core/io/import.h"
#include "core/ledger/replay.h"
#include "core/rules/redis/slots.h"
#include "core/rules/rules.h"
#include "tests/peers/peers.h"
#include "tests/support/catch.h"
#include "tests/support/listings.h"
#include "tests/support/process.h"
#include "tests/support/scenarios.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace ringlab::test {
namespace {

class RealRedis {
public:
    explicit RealRedis(int count) : ports_(freePorts(2 * count)) {
        for (std::size_t node = 0; node < ports_.size() / 2; ++node) {
            const QString port = QString::number(ports_[node]);
            const QString options =
                QStringLiteral(
                    "--bind 127.0.0.1 --port %1 --cluster-enabled yes --cluster-port %2 --cluster-config-file %1.conf --dbfilename %1.rdb "
                    "--cluster-node-timeout 1500 --cluster-require-full-coverage no --repl-diskless-sync-delay 0 --cluster-replica-validity-factor 0 --repl-ping-replica-period 1 --loglevel warning")
                    .arg(port, QString::number(ports_[node + ports_.size() / 2]));
            servers_.emplace_back(QStringLiteral("redis-server"), options.split(u' '), folder_.path(),
                                  ports_[node]);
        }
    }

    std::string address(std::size_t node) const { return "127.0.0.1:" + std::to_string(ports_[node]); }
    /// For clients, and for the other nodes.
    QByteArray portsOf(std::size_t node) const {
        return QByteArray::number(ports_[node]) + ' ' + QByteArray::number(ports_[node + ports_.size() / 2]);
    }
    QByteArray ask(std::size_t node, const QByteArray& commands) const {
        return exchange(ports_[node], commands + "\r\nQUIT\r\n");
    }
    void stop(std::size_t node) { servers_[node].stop(); }

    void manage(const std::string& arguments) const {
        const Outcome outcome = runProgram(
            QStringLiteral("redis-cli"),
            QByteArray::fromStdString("--cluster-yes --cluster " + arguments).split(' '), folder_.path());
        CAPTURE(outcome.output, outcome.errors);
        REQUIRE(outcome.status == 0);
    }

    /// What "redis-cli cluster nodes" prints for the first node, imported.
    Scenario imported(const KeySet& keys) const {
        const QByteArray listing =
            runProgram(QStringLiteral("redis-cli"),
                       {"-h", "127.0.0.1", "-p", QByteArray::number(ports_.front()), "cluster", "nodes"},
                       folder_.path())
                .output;
        return withImport({.keys = keys}, readImport(viewOf(listing), clusterNodesListing, defaultRule()));
    }

    /// Whether the first node gives every key the slot and the master that Ringlab does.
    bool agreesWith(const Scenario& scenario) const {
        const std::shared_ptr<const State> state = Replay(scenario).state(scenario.steps.size());
        QByteArray commands;
        QByteArray expected;
        for (const ListedKey& key : scenario.keys.listed()) {
            const Lookup lookup = lookUp(*state, key.name);
            const std::string slot = std::to_string(lookup.position);
            const std::string master = state->cluster->node(lookup.route.nodes.at(0)).name;
            commands.append("CLUSTER KEYSLOT ")
                .append(key.name.c_str())
                .append("\r\nGET ")
                .append(key.name.c_str())
                .append("\r\n");
            expected.append(':').append(slot.c_str()).append("\r\n");
            expected += master == address(0) ? QByteArray("$-1\r\n")
                                             : QByteArray("-MOVED ")
                                                   .append(slot.c_str())
                                                   .append(' ')
                                                   .append(master.c_str())
                                                   .append("\r\n");
        }
        return ask(0, commands) == expected + "+OK\r\n";
    }

private:
    QTemporaryDir folder_;
    std::vector<int> ports_;
    std::deque<Server> servers_;
};

/// A cluster learns of a change by gossip.
bool soon(const std::function<bool()>& holds) {
    return QTest::qWaitFor(holds, 60'000);
}

} // namespace

TEST_CASE("A real Redis cluster agrees with Ringlab as it is created, grows and fails over") {
    RealRedis redis(5);
    const KeySet keys = randomKeys(4, 3000);
    const auto allKnow = [&](std::size_t nodes) {
        return soon([&] {
            bool isKnown = true;
            for (std::size_t node = 0; node < nodes; ++node) {
                const QByteArray view = redis.ask(node, "CLUSTER NODES\r\nCLUSTER INFO");
                isKnown = isKnown && view.count(" connected") == static_cast<qsizetype>(nodes) &&
                          view.contains("cluster_slots_ok:16384") && view.contains("cluster_state:ok") &&
                          !view.contains("handshake");
            }
            return isKnown;
        });
    };

    redis.manage("create " + redis.address(0) + ' ' + redis.address(1) + ' ' + redis.address(2));
    REQUIRE(allKnow(3));
    CHECK(redis.agreesWith({defaultsFor(ruleById("redis")),
                            std::vector<NodeSpec>{{redis.address(0)}, {redis.address(1)}, {redis.address(2)}},
                            keys}));

    Scenario whatIf = redis.imported(keys);
    whatIf.steps = {Step(AddStep{{redis.address(3)}})};
    redis.ask(3, "CLUSTER MEET 127.0.0.1 " + redis.portsOf(0));
    REQUIRE(allKnow(4));
    redis.manage("rebalance " + redis.address(0) + " --cluster-use-empty-masters");
    CHECK(soon([&] { return redis.agreesWith(whatIf); }));

    redis.ask(4, "CLUSTER MEET 127.0.0.1 " + redis.portsOf(0));
    REQUIRE(allKnow(5));
    redis.ask(4, "CLUSTER REPLICATE " + redis.ask(1, "CLUSTER MYID").split('\n')[1].trimmed());
    REQUIRE(soon([&] {
        return redis.ask(4, "INFO replication").contains("master_link_status:up") &&
               redis.ask(0, "CLUSTER NODES").contains("slave");
    }));
    whatIf = redis.imported(keys);
    CHECK(redis.agreesWith(whatIf));

    whatIf.steps = {Step(StatusStep{StatusChange::Fail, {redis.address(1)}})};
    redis.stop(1);
    CHECK(soon([&] { return redis.agreesWith(whatIf); }));
    CHECK(redis.agreesWith(redis.imported(keys)));
}

} // namespace ringlab::test
