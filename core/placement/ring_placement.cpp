#include "core/placement/ring_placement.h"

#include <algorithm>

namespace ringlab {
namespace {

/// Turns the nodes met from one token into those met from the token before it.
void meetFirst(std::vector<NodeId>& nodes, NodeId node) {
    NodeId displaced = node;
    for (NodeId& place : nodes) {
        std::swap(place, displaced);
        if (displaced == node) {
            return;
        }
    }
}

} // namespace

RingPlacement::RingPlacement(const std::shared_ptr<const Cluster>& cluster, const TokenRing* earlier)
    : cluster_(cluster), tokens_(cluster, earlier),
      clockwise_(cluster->settings().direction == Direction::Clockwise) {
    if (cluster_->liveCount() > 0) {
        cutArcs();
    }
}

void RingPlacement::cutArcs() {
    const std::span<const Token> tokens = tokens_.all();
    const auto cut = [&](Position start, std::size_t token) {
        // Tokens that share a position leave arcs of no length.
        if (!arcs_.empty() && arcs_.back().start == start) {
            arcs_.pop_back();
        }
        arcs_.push_back({start, tokens[token].node, static_cast<std::uint32_t>(token)});
    };
    std::size_t acrossTheTop = clockwise_ ? 0 : tokens.size() - 1;
    while (!cluster_->isLive(tokens[acrossTheTop].node)) {
        acrossTheTop = nextToken(acrossTheTop);
    }

    arcs_.reserve(tokens.size() + 1);
    cut(0, acrossTheTop);
    Position previous = 0;
    for (std::size_t token = 0; token < tokens.size(); ++token) {
        if (cluster_->isLive(tokens[token].node)) {
            cut(clockwise_ ? previous : tokens[token].position, token);
            previous = tokens[token].position;
        }
    }
    if (clockwise_) {
        cut(previous, acrossTheTop);
    }
}

std::size_t RingPlacement::firstTokenMet(Position position) const {
    const std::span<const Token> tokens = tokens_.all();
    if (clockwise_) {
        const auto found = std::ranges::lower_bound(tokens, position, {}, &Token::position);
        return found == tokens.end() ? 0 : static_cast<std::size_t>(found - tokens.begin());
    }
    const auto past = std::ranges::upper_bound(tokens, position, {}, &Token::position);
    return (past == tokens.begin() ? tokens.size() : static_cast<std::size_t>(past - tokens.begin())) - 1;
}

std::size_t RingPlacement::nextToken(std::size_t token) const {
    const std::size_t count = tokens_.all().size();
    return (token + (clockwise_ ? 1 : count - 1)) % count;
}

NodeId RingPlacement::owner(Position position) const {
    if (arcs_.empty()) {
        return noNode;
    }
    // A token's own position belongs to the arc that ends there in the ring's direction.
    const auto past = clockwise_ ? std::ranges::lower_bound(arcs_, position, {}, &Arc::start)
                                 : std::ranges::upper_bound(arcs_, position, {}, &Arc::start);
    return (past == arcs_.begin() ? arcs_.back() : past[-1]).owner;
}

Route RingPlacement::route(Position position) const {
    Route route;
    const std::size_t copies = std::min<std::size_t>(cluster_->settings().replicas, cluster_->liveCount());
    std::vector<bool> met(cluster_->idCount());
    for (std::size_t index = firstTokenMet(position); route.nodes.size() < copies; index = nextToken(index)) {
        const Token& token = tokens_.all()[index];
        if (!cluster_->isLive(token.node)) {
            route.failedTokensPassed += route.nodes.empty() ? 1 : 0;
        } else if (!met[token.node]) {
            met[token.node] = true;
            route.nodes.push_back(token.node);
            route.tokens.push_back(token);
        }
    }
    return route;
}

KeyRuns RingPlacement::place(const HashedKeys& keys) const {
    // One pass against the ring's direction: each token's nodes follow from those of the token after it.
    const std::span<const Token> tokens = tokens_.all();
    std::vector<NodeId> nodes = route(clockwise_ ? 0 : cluster_->settings().space.last()).nodes;
    KeyRuns runs;
    runs.reserve(std::min<std::size_t>(tokens.size() + 1, keys.size()), nodes.size());
    for (std::size_t visited = 0; visited < tokens.size(); ++visited) {
        const Token& token = tokens[clockwise_ ? tokens.size() - 1 - visited : visited];
        if (cluster_->isLive(token.node)) {
            runs.extend(clockwise_ ? keys.size() - keys.countUpTo(token.position)
                                   : keys.countBelow(token.position),
                        nodes);
            meetFirst(nodes, token.node);
        }
    }
    runs.extend(keys.size(), nodes);
    if (clockwise_) {
        return runs.reversed();
    }
    return runs;
}

} // namespace ringlab
