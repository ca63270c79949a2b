#include "core/placement/fingers.h"

#include "core/base/refusal.h"
#include "core/base/text.h"

#include <algorithm>

namespace ringlab {

Fingers::Fingers(const Cluster& cluster, const TokenRing& tokens)
    : space_(cluster.settings().space), positions_(cluster.idCount()) {
    for (const Token& token : tokens.all()) {
        if (cluster.isLive(token.node)) {
            live_.push_back(token);
            positions_[token.node] = token.position;
        }
    }
}

const Token& Fingers::successorOf(Position position) const {
    const auto next = std::ranges::lower_bound(live_, position, {}, &Token::position);
    return next == live_.end() ? live_.front() : *next;
}

std::vector<Finger> Fingers::tableOf(NodeId node) const {
    const Position own = positionOf(node);
    std::vector<Finger> table;
    table.reserve(rowCount());
    const Token* finger = nullptr;
    for (std::size_t row = 0; row < rowCount(); ++row) {
        const Position reach = Position{1} << row;
        // Most rows start before the finger of the row above.
        if (finger == nullptr || space_.minus(finger->position, own) < reach) {
            finger = &successorOf(space_.plus(own, reach));
        }
        table.push_back({space_.plus(own, reach), finger->node});
    }
    return table;
}

std::vector<Hop> Fingers::route(NodeId from, Position key) const {
    const NodeId owner = successorOf(key).node;
    std::vector<Hop> hops;
    for (NodeId node = from; node != owner; node = hops.back().to) {
        // Less one, so that what shares the node's position is a whole turn away.
        const auto wayTo = [&](Position position) {
            return space_.minus(space_.minus(position, positionOf(node)), 1);
        };
        Hop hop{node, successorOf(space_.plus(positionOf(node), 1)).node};
        for (std::size_t row = static_cast<std::size_t>(std::bit_width(wayTo(key)));
             hop.to != owner && row-- > 0;) {
            if (const Token& finger = successorOf(space_.plus(positionOf(node), Position{1} << row));
                wayTo(finger.position) < wayTo(key)) {
                hop = {node, finger.node, row};
                break;
            }
        }
        hops.push_back(hop);
    }
    return hops;
}

std::vector<FingerChange> Fingers::changesSince(const Fingers& earlier) const {
    std::vector<FingerChange> changes;
    for (const Token& token : space_ == earlier.space_ ? std::span(live_) : std::span<const Token>()) {
        if (!earlier.hasTable(token.node)) {
            continue;
        }
        const std::vector<Finger> was = earlier.tableOf(token.node);
        const std::vector<Finger> now = tableOf(token.node);
        for (std::size_t row = 0; row < now.size(); ++row) {
            if (was[row].node == now[row].node) {
                continue;
            }
            if (row > 0 && was[row - 1].node == was[row].node && now[row - 1].node == now[row].node) {
                changes.back().lastRow = row;
            } else {
                changes.push_back({token.node, row, row, was[row].node, now[row].node});
            }
        }
    }
    return changes;
}

NodeId startOfLookups(const Cluster& cluster, const std::string& name) {
    if (!cluster.traits().hasFingers) {
        throw Refusal(Text::tr("under %1, a lookup does not hop from one [database] to another")
                          .arg(cluster.rule().name()));
    }
    const NodeId node = cluster.find(name).value_or(noNode);
    if (!cluster.isLive(node)) {
        throw Refusal(Text::tr("there is no live [database] named %1 at this point").arg(quote(name)));
    }
    return node;
}

} // namespace ringlab
