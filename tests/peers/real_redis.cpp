#include "tests/peers/real_redis.h"

#include "core/base/text.h"
#include "core/io/import.h"
#include "core/ledger/replay.h"
#include "core/rules/redis/slots.h"
#include "core/rules/rules.h"
#include "tests/support/catch.h"
#include "tests/support/listings.h"
#include "tests/support/process.h"
#include "tests/support/scenarios.h"

#include <QDir>
#include <QTest>

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace ringlab::test {

bool soon(const std::function<bool()>& holds) {
    return QTest::qWaitFor(holds, 60'000);
}

RealRedis::RealRedis(std::size_t masters, std::size_t count)
    : ports_(freePorts(static_cast<int>(2 * count))) {
    std::string create = "create";
    for (std::size_t node = 0; node < count; ++node) {
        const QString options =
            QStringLiteral(
                "--bind 127.0.0.1 --port %1 --cluster-enabled yes --cluster-port %2 --cluster-config-file %1.conf --dbfilename %1.rdb "
                "--cluster-node-timeout 1500 --repl-diskless-sync-delay 0 --cluster-replica-validity-factor 0 --repl-ping-replica-period 1 --loglevel warning")
                .arg(ports_[node])
                .arg(ports_[node + count]);
        servers_.emplace_back(QStringLiteral("redis-server"), options.split(u' '), folder_.path(),
                              ports_[node]);
        if (node < masters) {
            create += ' ' + address(node);
            members_.insert(node);
        }
    }
    manage(create);
    waitUntilAllAgree();
}

QByteArray RealRedis::ask(std::size_t node, const QByteArray& commands) const {
    return exchange(ports_[node], commands + "\r\nQUIT\r\n");
}

void RealRedis::waitUntilAllAgree() const {
    REQUIRE(soon([&] {
        return std::ranges::all_of(members_, [&](std::size_t node) {
            const QByteArray view = ask(node, "CLUSTER NODES\r\nCLUSTER INFO");
            return view.count(" connected") == std::ssize(members_) &&
                   view.contains("cluster_slots_ok:16384") && view.contains("cluster_state:ok") &&
                   !view.contains("handshake");
        });
    }));
}

void RealRedis::join(std::optional<std::size_t> master) {
    const std::size_t node = members_.size();
    ask(node, "CLUSTER MEET 127.0.0.1 " + QByteArray::number(ports_.front()) + ' ' +
                  QByteArray::number(ports_[servers_.size()]));
    members_.insert(node);
    waitUntilAllAgree();
    if (master) {
        ask(node, "CLUSTER REPLICATE " + QByteArray::fromStdString(idOf(*master)));
        const QByteArray id = QByteArray::fromStdString(idOf(node));
        const QByteArray listReplicas = "CLUSTER REPLICAS " + QByteArray::fromStdString(idOf(*master));
        REQUIRE(soon([&] {
            return ask(node, "INFO replication").contains("master_link_status:up") &&
                   std::ranges::all_of(
                       members_, [&](std::size_t other) { return ask(other, listReplicas).contains(id); });
        }));
    }
}

void RealRedis::stop(std::size_t node) {
    servers_[node].stop();
    members_.erase(node);
}

std::string RealRedis::idOf(std::size_t node) const {
    return ask(node, "CLUSTER MYID").split('\n')[1].trimmed().toStdString();
}

void RealRedis::rebalance(const std::string& options) const {
    // It refuses to start while the nodes still differ about the last change.
    REQUIRE(soon([&] {
        return runProgram(QStringLiteral("redis-cli"),
                          {"--cluster", "check", QByteArray::fromStdString(address(0))}, folder_.path())
                   .status == 0;
    }));
    manage("rebalance " + address(0) + ' ' + options);
}

void RealRedis::manage(const std::string& arguments) const {
    const Outcome outcome = runProgram(
        QStringLiteral("redis-cli"),
        QByteArray::fromStdString("--cluster-yes --cluster " + arguments).split(' '), folder_.path());
    CAPTURE(outcome.output, outcome.errors);
    REQUIRE(outcome.status == 0);
}

Scenario RealRedis::imported(const KeySet& keys) const {
    const QByteArray listing =
        runProgram(QStringLiteral("redis-cli"),
                   {"-h", "127.0.0.1", "-p", QByteArray::number(ports_.front()), "cluster", "nodes"},
                   folder_.path())
            .output;
    return withImport({.keys = keys}, readImport(viewOf(listing), clusterNodesListing));
}

bool RealRedis::agreesWith(const Scenario& scenario) const {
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

std::size_t RealRedis::notServed(const KeySet& keys) const {
    QByteArrayList reads;
    for (const ListedKey& key : keys.listed()) {
        reads.append("GET " + QByteArray::fromStdString(key.name));
    }
    std::size_t count = keys.size();
    for (const std::size_t node : members_) {
        count -= static_cast<std::size_t>(ask(node, reads.join("\r\n")).count("$-1\r\n"));
    }
    return count;
}

} // namespace ringlab::test
