#pragma once

#include "core/placement/key_runs.h"
#include "core/placement/tokens.h"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace ringlab {

/// A stretch of the ring with one owner. It ends where the next begins, the last one at the top of the ring.
struct Arc {
    Position start = 0;
    NodeId owner = noNode;
    /// Which of TokenRing::all() it leads to.
    std::uint32_t token = 0;
};

/// Where one position is placed, and the way there.
struct Route {
    /// The owner, then the nodes of the further copies.
    std::vector<NodeId> nodes;
    /// On a ring: the token at which each of those nodes was met.
    std::vector<Token> tokens;
    /// On a ring: the tokens of failed nodes that were passed on the way to the owner.
    std::size_t failedTokensPassed = 0;
    /// With numbered buckets: the owner's number.
    std::optional<std::size_t> bucket;
};

/// Where a strategy puts keys on one cluster. Callers ask what it has, never which strategy it is.
class Placement {
public:
    virtual ~Placement() = default;

    virtual NodeId owner(Position position) const = 0;
    virtual Route route(Position position) const = 0;
    /// The owner and further copies of every key.
    virtual KeyRuns place(const HashedKeys& keys) const = 0;

    /// Null where the strategy has no tokens.
    virtual const TokenRing* tokens() const { return nullptr; }
    /// Ascending from position 0. Empty without tokens or without a live node.
    virtual std::span<const Arc> arcs() const { return {}; }
    /// The node of each numbered bucket, where the strategy numbers them.
    virtual NodeList buckets() const { return {}; }
};

/// The placement of a strategy on a cluster. An earlier placement, of any cluster, only saves work.
std::shared_ptr<const Placement> makePlacement(Strategy strategy,
                                               const std::shared_ptr<const Cluster>& cluster,
                                               const Placement* earlier = nullptr);

} // namespace ringlab
