#pragma once
#include "core/placement/key_runs.h"
#include "core/placement/tokens.h"

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace ringlab {

/// A stretch of the ring with one owner. It ends where the next begins, the last one at the top of the ring.
/// The position at a seam belongs to the arc whose token stands there.
struct Arc {
    Position start = 0;
    NodeId owner = noNode;
    /// Which of TokenRing::all() it leads to.
    std::uint32_t token = 0;
};

/// One of several places from which a key looks for a token.
struct Probe {
    Position position = 0;
    Token nearest;
    std::uint64_t distance = 0;
};

/// Where one position is placed, and the way there. Each strategy fills in the parts that it has.
struct Route {
    /// The owner, then the nodes of the further copies.
    std::vector<NodeId> nodes;
    /// On a ring: the token at which each of those nodes was met, and what was passed on the way to the
    /// owner.
    std::vector<Token> tokens;
    std::size_t failedTokensPassed = 0;
    /// The owner's token is behind the key, because the nearest one wins.
    bool goesBack = false;
    /// The full node that would have been the owner.
    std::optional<Token> firstChoice;
    /// The nearest first.
    std::vector<Probe> probes;
    /// The numbered buckets that it visits. The last is its owner's.
    std::vector<std::size_t> buckets;
    std::optional<std::size_t> cell;
};

/// A table with an owner for each cell, and the rule that gives a position its cell.
struct CellTable {
    enum class Rule { EqualRanges, Remainder };

    Rule rule = Rule::Remainder;
    Space space = Space::ofBits(32);
    std::vector<NodeId> owners;

    /// Cells that are ranges of positions, and so the unit in which data moves.
    bool holdsPartitions() const { return rule == Rule::EqualRanges; }
    std::size_t cellOf(Position position) const {
        return holdsPartitions() ? space.stretchOf(position, owners.size()) : position % owners.size();
    }
};

/// Where keys are kept in order: those from a name up to where the next range begins.
struct KeyRange {
    /// Empty for the first range.
    std::string first;
    KeyRank begin = 0;
    /// The owner, then the nodes of the further copies.
    std::vector<NodeId> nodes;
};

class Fingers;

/// How a name finds its nodes.
struct KeyRoute {
    std::string name;
    /// Missing where the key is pinned to its position.
    std::optional<WideNumber> hash;
    Position position = 0;
    Route route;
};

/// Where the same keys were placed one step earlier.
struct EarlierRuns {
    const Cluster& cluster;
    const KeyRuns& runs;
};

/// The picture has one diagram for each. A ring has tokens(), a table has table(), and so on.
enum class Shape { Ring, Table, Buckets, Scores, Line };

/// Where a rule puts keys on one cluster. Callers ask what it has, never which rule it is.
class Placement {
public:
    /// Is told a stretch of positions, as a fraction of all, and its nodes.
    using RangeVisitor = std::function<void(double, NodeList)>;

    virtual ~Placement() = default;
    virtual Shape shape() const = 0;

    /// A key of the scenario comes with its rank, for strategies that place each key in the light of the
    /// others.
    virtual Route route(Position position, std::optional<KeyRank> rank) const = 0;
    /// For the rare key whose position does not settle it, the name does.
    virtual Route routeOf(std::string_view /*name*/, Position position, std::optional<KeyRank> rank) const {
        return route(position, rank);
    }

    /// The first node of each route, for positions in ascending order. Some strategies can find those much
    /// faster.
    virtual void findOwners(std::span<const Position> positions, std::span<NodeId> owners) const {
        std::ranges::transform(positions, owners.begin(), [this](Position position) {
            return firstOf(route(position, std::nullopt).nodes);
        });
    }

    /// The owner and further copies of every key. A real system may list a failed node, or a node twice.
    virtual KeyRuns place(const HashedKeys& keys, const Cancellation& cancellation) const = 0;

    /// The same. A rule that must otherwise look at every node for every key can spare most of that work.
    virtual KeyRuns placeAfter(const EarlierRuns& /*earlier*/, const HashedKeys& keys,
                               const Cancellation& cancellation) const {
        return place(keys, cancellation);
    }

    /// How many entries a client must keep in order to look keys up.
    virtual std::size_t entryCount() const = 0;

    /// Null where the strategy has no tokens.
    virtual const TokenRing* tokens() const { return nullptr; }
    /// Ascending from position 0. Empty where tokens own no ranges, or no node is live.
    virtual std::span<const Arc> arcs() const { return {}; }
    /// The node of each numbered bucket, where the strategy numbers them.
    virtual NodeList buckets() const { return {}; }
    /// Whether a position's bucket is its remainder after division by their number.
    virtual bool takesRemainder() const { return false; }
    virtual const CellTable* table() const { return nullptr; }
    /// Ascending. Empty unless the keys are kept in order.
    virtual std::span<const KeyRange> ranges() const { return {}; }
    /// Null unless the nodes find an owner by asking each other.
    virtual const Fingers* fingers() const { return nullptr; }
    virtual std::optional<std::size_t> partitionOf(Position position) const {
        return table() != nullptr && table()->holdsPartitions() ? std::optional(table()->cellOf(position))
                                                                : std::nullopt;
    }

    /// For a node that only mirrors another: that one. Otherwise noNode.
    virtual NodeId masterOf(NodeId /*node*/) const { return noNode; }
    /// By owner, the copies that its keys should have. Empty where the settings say so for all.
    virtual std::span<const std::uint32_t> copiesByOwner() const { return {}; }
    /// The whole cluster refuses requests, even for keys whose owner is live.
    virtual bool isDown() const { return false; }
    /// A bound on each node's requests, as a multiple of its fair share, or 0.
    virtual double loadFactor() const { return 0; }

    /// Where nodes bid for a key: a live node's bid, from 0 to 1.
    virtual std::optional<double> score(Position /*position*/, NodeId /*node*/) const { return std::nullopt; }
    /// By node id, the most keys that each may own. Empty where there is no such bound.
    virtual std::span<const std::uint32_t> capacities() const { return {}; }
    /// The keys that found their first choice full.
    virtual std::span<const KeyRank> overflowed() const { return {}; }
    /// By node id, the exact fraction of the positions. Missing where the strategy has no ranges.
    virtual std::optional<std::vector<double>> shares() const { return std::nullopt; }
    /// Wherever there are shares: every range, with its copies.
    virtual void forEachRange(const RangeVisitor& /*visit*/) const {}
};

/// What a placement is made from.
struct PlacementInput {
    std::shared_ptr<const Cluster> cluster;
    std::shared_ptr<const HashedKeys> keys;
    /// The placement one step earlier, which a strategy that depends on history builds on.
    const Placement* previous = nullptr;
    /// Any tokens at all. Those that can be used again are not hashed again.
    const TokenRing* reusableTokens = nullptr;
    /// The nodes that the previous placement lacks joined in a step each, and not together. Only a rule that
    /// leaps over joins is asked this.
    bool joinedOneByOne = false;
};

/// What a rule needs to know of a step in order to remark on it.
struct StepFacts {
    /// Null for the start and a pause.
    const Step* step;
    const Cluster& cluster;
    const Placement& before;
    const Placement& after;
    NodeList subjects;
    std::uint32_t keysMoved;
    /// Keys moved between nodes that the step does not name.
    bool disturbsOthers;
    /// Keys moved, but only those that had no owner.
    bool onlyRestores;
    std::size_t cellsMoved;

    bool isOutage() const { return step != nullptr && isStatusStep(*step, StatusChange::Fail); }
};

} // namespace ringlab
