#pragma once

#include "core/base/wide_number.h"
#include "core/model/cluster.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace ringlab {

class Placement;
struct PlacementInput;
struct Token;

/// A real system's rule. It has no state; the settings that it is given are those in force.
class System {
public:
    virtual ~System() = default;

    virtual StrategyTraits traits(const Settings& settings) const = 0;
    /// Its real defaults, where they are not Ringlab's.
    virtual SettingsChange usualSettings() const { return {}; }
    virtual Space space(const Settings& /*settings*/) const { return Space::ofBits(32); }
    /// Fills in what follows from other settings, and refuses what the real system would.
    virtual void adapt(Settings& /*settings*/) const {}
    /// Refuses nodes whose tokens, slots or ids the real system would.
    virtual void check(const Cluster& /*cluster*/) const {}

    /// The number that the system itself computes for a key.
    virtual WideNumber hash(const Settings& settings, std::string_view key) const = 0;
    /// Positions keep the order of hashes, on a ring; in a table, a position is a partition's number.
    virtual Position positionOf(const Settings& /*settings*/, const WideNumber& hash) const {
        return hash.bitsFrom(0);
    }
    /// The lowest of the system's own numbers at a position.
    virtual WideNumber valueAt(const Settings& /*settings*/, Position position) const { return position; }

    virtual std::size_t tokenCount(const Settings& /*settings*/, const NodeSpec& /*node*/) const { return 1; }
    /// With all its digits.
    virtual WideNumber valueOf(const Cluster& cluster, const Token& token) const;
    /// The text that is hashed to place a token, if there is one.
    virtual std::string labelOf(const Cluster& /*cluster*/, const Token& /*token*/) const { return {}; }

    virtual std::shared_ptr<const Placement> place(const PlacementInput& input) const = 0;

protected:
    /// The position of each of a node's tokens, from its valueOf().
    void appendPositions(const Cluster& cluster, NodeId node, std::vector<Position>& positions) const;
};

/// Null for a textbook strategy.
const System* systemOf(Strategy strategy);

// One for each system's file.
const System& cassandra();
const System& dynamo();
const System& riak();
const System& redis();
const System& ketama();
const System& nginx();
const System& haproxy();
const System& elasticsearch();
const System& couchbase();
const System& glusterfs();
const System& hashring();
const System& uhashring();
const System& goConsistent();

} // namespace ringlab
