#pragma once

#include "core/ledger/figures.h"
#include "core/placement/placement.h"

#include <memory>
#include <string_view>

namespace ringlab {

/// Everything that is true after some number of steps. It never changes, so threads share it freely.
struct State {
    std::shared_ptr<const Cluster> cluster;
    std::shared_ptr<const HashedKeys> keys;
    std::shared_ptr<const Placement> placement;
    /// For each key: its owner, then the nodes of its further copies.
    std::shared_ptr<const KeyRuns> placed;
    Ledger ledger;
    Figures figures;

    /// Whether a node that was removed still has data to hand over.
    bool isLeaving(NodeId node) const { return !cluster->isMember(node) && figures.load(node).copies > 0; }
    /// The most copies that any key should have.
    std::size_t copies() const;
    /// What the user chose to count, if it exists; otherwise what the keys state, or else stored copies,
    /// where there are several.
    Measure measure() const;
    /// Whether a repair would send anything.
    bool needsRepair() const;
    /// Of a database's traffic, in megabytes a second.
    std::uint32_t bandwidth() const;

    /// Roughly the memory that it takes, apart from the keys.
    std::size_t bytes() const;
};

/// The state in which all data is where it is placed, as at the start, or else differs from that as given.
State settledState(Cluster cluster, std::shared_ptr<const HashedKeys> keys, const TokenRing* reusableTokens,
                   const KeyRuns* strayHolders, const Cancellation& cancellation);

/// The state that a step leads to, given the cluster after it and the keys hashed for that cluster.
State nextState(const State& before, const Step& step, Cluster cluster,
                std::shared_ptr<const HashedKeys> keys, const Cancellation& cancellation);

/// How one name, a key of the scenario or not, finds its nodes.
struct Lookup : KeyRoute {
    /// Why the hash cannot place the name, if it cannot. There is then no position and no route.
    QString refusal;
    /// Only for a key of the scenario.
    std::optional<KeyHealth> health;
    std::vector<NodeId> holders;
};

Lookup lookUp(const State& state, std::string_view name);

/// The nodes that a range query must ask, ascending. A hash leaves no node out.
std::vector<NodeId> nodesScanned(const State& state, const Scan& scan);

} // namespace ringlab
