#pragma once

#include "core/model/cluster.h"

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace ringlab {

/// A virtual node.
struct Token {
    Position position = 0;
    NodeId node = noNode;
    /// Its number among its node's tokens.
    std::uint32_t index = 0;

    bool operator==(const Token&) const = default;
};

/// A text as it is hashed under the settings' seed.
std::string seeded(const Settings& settings, std::string text);

/// "DB 2_1"
std::string tokenLabel(const std::string& nodeName, std::uint32_t index);
/// The text that is hashed to place a token, under the "labels" and "hashes" spreads.
std::string tokenText(const Settings& settings, const std::string& nodeName, std::uint32_t index);

/// The tokens of a cluster's live and failed nodes, by ascending position. Tokens that share a position are
/// ordered so that a walk in the ring's direction meets the node whose name sorts first.
class TokenRing {
public:
    /// Tokens that an earlier ring shares with this one are merged in, not hashed and sorted again.
    TokenRing(std::shared_ptr<const Cluster> cluster, const TokenRing* earlier);
    /// A real system's own tokens, in its own order.
    TokenRing(std::shared_ptr<const Cluster> cluster, std::vector<Token> sorted)
        : cluster_(std::move(cluster)), tokens_(std::move(sorted)) {}

    std::span<const Token> all() const { return *tokens_; }

    /// The index of the first token at or after a position, and of the one after a token, in the ring's
    /// direction.
    std::size_t firstMet(Position position) const;
    std::size_t after(std::size_t token) const;
    /// How many positions lie on the way from a position to a token.
    std::uint64_t distance(Position position, std::size_t token) const;
    bool isClockwise() const { return cluster_->settings().direction == Direction::Clockwise; }

    std::size_t countOf(NodeId node) const;

    /// By node id, then by token index.
    std::vector<std::vector<Position>> positionsByNode() const;

    /// How many tokens stand on the same position as the one before them.
    std::size_t collisionCount() const;

private:
    bool hasTokensOf(const Cluster& other, NodeId node) const;

    std::shared_ptr<const Cluster> cluster_;
    Shared<std::vector<Token>> tokens_;
};

/// A real system's own tokens at some positions. Those of the node's own that are still there keep all their
/// digits.
std::vector<WideNumber> ownTokensAt(const Cluster& cluster, const std::vector<Position>& positions,
                                    std::optional<NodeId> node = std::nullopt);

/// Sorts tokens by position and, where that is the same, in the order given.
void sortTokens(std::vector<Token>& tokens,
                const std::function<bool(const Token&, const Token&)>& precedesAtSamePosition);

} // namespace ringlab
