#pragma once

#include "core/model/scenario.h"
#include "tests/peers/peers.h"

#include <QTemporaryDir>

#include <deque>
#include <functional>
#include <set>

namespace ringlab::test {

/// A cluster learns of a change by gossip.
bool soon(const std::function<bool()>& holds);

/// Redis servers on loopback, with their default behaviour but short timeouts. The first is never stopped.
class RealRedis {
public:
    /// The first few form a cluster of masters, and the rest stand by.
    RealRedis(std::size_t masters, std::size_t count);

    std::string address(std::size_t node) const { return "127.0.0.1:" + std::to_string(ports_[node]); }
    QByteArray ask(std::size_t node, const QByteArray& commands) const;
    /// The next node that stands by joins, as an empty master or as a replica.
    void join(std::optional<std::size_t> master = std::nullopt);
    void stop(std::size_t node);
    void rebalance(const std::string& options) const;
    std::string idOf(std::size_t node) const;

    /// What "redis-cli cluster nodes" prints for the first node, imported.
    Scenario imported(const KeySet& keys) const;
    /// Whether the first node gives every key the slot and the master that Ringlab does after the last step.
    bool agreesWith(const Scenario& scenario) const;
    /// The keys that no running node will read.
    std::size_t notServed(const KeySet& keys) const;

private:
    void manage(const std::string& arguments) const;
    void waitUntilAllAgree() const;

    QTemporaryDir folder_;
    /// For clients, and then for the other nodes.
    std::vector<int> ports_;
    std::deque<Server> servers_;
    std::set<std::size_t> members_;
};

} // namespace ringlab::test
