#pragma once

#include "core/placement/placement.h"

#include <bit>

namespace ringlab {

/// A row of a node's table: the first live node at or after a start.
struct Finger {
    Position start = 0;
    NodeId node = noNode;
};

/// A node passes a lookup on to the finger in one row of its table. Rows count from 0.
struct Hop {
    NodeId from = noNode;
    NodeId to = noNode;
    std::size_t row = 0;
};

/// Neighbouring rows of a node's table that a step changed alike.
struct FingerChange {
    NodeId node = noNode;
    std::size_t firstRow = 0;
    std::size_t lastRow = 0;
    NodeId was = noNode;
    NodeId now = noNode;
};

/// Chord's finger tables, once they have settled. Row i of the node at n starts at n + 2^i.
class Fingers {
public:
    /// Each node has one of the tokens, and the space is a power of two.
    Fingers(const Cluster& cluster, const TokenRing& tokens);

    std::size_t rowCount() const { return static_cast<std::size_t>(std::bit_width(space_.last())); }
    /// Only live nodes have tables, and only they are asked about below.
    bool hasTable(NodeId node) const { return node < positions_.size() && positions_[node].has_value(); }
    Position positionOf(NodeId node) const { return positions_[node].value(); }
    std::vector<Finger> tableOf(NodeId node) const;
    /// The way from a node to the owner of a position. There are no hops if that is the node itself.
    std::vector<Hop> route(NodeId from, Position key) const;
    /// For the nodes that have a table in both, round the ring.
    std::vector<FingerChange> changesSince(const Fingers& earlier) const;

private:
    const Token& successorOf(Position position) const;

    Space space_;
    std::vector<Token> live_;
    /// By node id.
    std::vector<std::optional<Position>> positions_;
};

/// The node of this name, at which lookups are to start. Refuses one that is not live, and a rule without
/// fingers.
NodeId startOfLookups(const Cluster& cluster, const std::string& name);

} // namespace ringlab
