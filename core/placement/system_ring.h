#pragma once

#include "core/placement/ring_placement.h"

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace ringlab {

/// How a real system's ring differs from the textbook's.
struct RingRules {
    /// Which token a key goes to. With PastPartition, it is the first one from the end of the key's
    /// partition.
    enum class Reach { AtOrAfter, After, Nearest, PastPartition };
    Reach reach = Reach::AtOrAfter;
    /// A failed node stays the owner of its ranges.
    bool keepsFailed = false;
    /// After this many failed tokens in a row, a key has no fixed owner. 0 is no limit.
    std::size_t mostSkips = 0;
};

enum class SharedPoint { FirstNodeWins, LastNodeWins, AllStay };

/// Sorts tokens, and settles those that share a position. Where all stay, the first node comes first.
std::vector<Token> sortedPoints(std::vector<Token> tokens, SharedPoint rule);

/// Every member's tokens, from a function that appends one node's positions. It runs on all cores.
std::vector<Token> tokensOfMembers(const Cluster& cluster,
                                   const std::function<void(NodeId, std::vector<Position>&)>& append);

/// The ring with a real system's tokens and rules. Copies go to the next distinct nodes, unless choose() is
/// overridden.
class SystemRing : public RingPlacement {
public:
    SystemRing(const PlacementInput& input, std::vector<Token> sorted, RingRules rules);

    Route route(Position position, std::optional<KeyRank> rank) const override;
    KeyRuns place(const HashedKeys& keys, const Cancellation& cancellation) const override;
    void forEachRange(const RangeVisitor& visit) const override;
    std::optional<std::size_t> partitionOf(Position position) const override;

    /// The highest of the system's own numbers in the arc that ends at this position, if one does.
    std::optional<WideNumber> lastValueAt(Position end) const;

protected:
    /// The nodes chosen so far for one key. It is used again for the next, to spare allocations.
    class Choice {
    public:
        Choice();
        void restart();
        bool has(NodeId node) const {
            return std::ranges::contains(NodeList(route.nodes).first(std::min(route.nodes.size(), few)),
                                         node) ||
                   (node < takenIn_.size() && takenIn_[node] == round_);
        }
        void take(const Token& token);

        Route route;
        /// Room for choose() to work in, which lasts from one token to the next.
        std::vector<std::size_t> cursors;

    private:
        /// The first few are searched, and only the rest are marked, by node id.
        static constexpr std::size_t few = 8;

        std::vector<std::uint32_t> takenIn_;
        std::uint32_t round_ = 1;
    };

    /// Takes a key's nodes, given the token at which its search starts.
    virtual void choose(std::size_t token, Choice& choice) const;
    Route routeStartingAt(std::size_t token) const;
    /// For a system whose owners are not simply the first nodes met: asks choose() for each arc's.
    void askForOwners();

private:
    bool takesPart(const Token& token) const { return rules_.keepsFailed || cluster().isLive(token.node); }
    Position reachOf(std::size_t token, std::size_t next) const;
    void cutArcsByReach();
    Position endOf(std::size_t arc) const;

    RingRules rules_;
};

} // namespace ringlab
