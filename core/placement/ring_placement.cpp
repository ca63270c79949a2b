#include "core/placement/ring_placement.h"

#include "core/base/threads.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace ringlab {
namespace {

/// Turns the nodes met from one token into those met from the token before it.
template <typename Alike>
void meetFirst(std::vector<NodeId>& nodes, NodeId node, Alike alike) {
    NodeId displaced = node;
    for (NodeId& place : nodes) {
        std::swap(place, displaced);
        if (alike(displaced, node)) {
            return;
        }
    }
}

/// A key's nodes as a walk against the ring's direction passes each token, at no cost for skipped tokens.
class BackwardWalk {
public:
    /// The nodes in the order that a forward walk from the starting point meets them, as far as it must go.
    BackwardWalk(const Cluster& cluster, const std::vector<NodeId>& met)
        : chooser_(cluster), usesRacks_(cluster.settings().rackAware),
          firstNodes_(met.begin(), met.begin() + static_cast<std::ptrdiff_t>(chooser_.copies())) {
        std::ranges::for_each(met, [this](NodeId node) { chooser_.offer(node); });
        const NodeList chosen = chooser_.finish().first(chooser_.rackCount());
        firstOfRacks_.assign(chosen.begin(), chosen.end());
    }

    void pass(NodeId node) {
        meetFirst(firstNodes_, node, std::equal_to<>());
        if (usesRacks_) {
            meetFirst(firstOfRacks_, node, [this](NodeId one, NodeId other) {
                return chooser_.rackOf(one) == chooser_.rackOf(other);
            });
        }
    }

    NodeList nodes() {
        if (!usesRacks_) {
            return firstNodes_;
        }
        chooser_.restart();
        for (const std::vector<NodeId>* candidates : {&firstOfRacks_, &firstNodes_}) {
            std::ranges::for_each(*candidates, [this](NodeId node) { chooser_.offer(node); });
        }
        return chooser_.finish();
    }

private:
    CopyChooser chooser_;
    bool usesRacks_;
    std::vector<NodeId> firstNodes_;
    std::vector<NodeId> firstOfRacks_;
};

} // namespace

RingPlacement::RingPlacement(const PlacementInput& input)
    : cluster_(input.cluster), tokens_(input.cluster, input.reusableTokens) {
    if (cluster_->liveCount() > 0) {
        cutArcs();
    }
}

void RingPlacement::cutArcs() {
    const std::span<const Token> tokens = tokens_.all();
    const bool clockwise = tokens_.isClockwise();
    arcs_.resize(tokens.size() + 2);
    // A pointer of its own stays in a register, where the vector's end would be stored for every arc.
    Arc* last = arcs_.data();
    const auto cut = [&](Position start, std::size_t token) {
        // Tokens that share a position leave arcs of no length, which the next arc replaces.
        last += last->start == start ? 0 : 1;
        *last = {start, tokens[token].node, static_cast<std::uint32_t>(token)};
    };
    std::size_t acrossTheTop = clockwise ? 0 : tokens.size() - 1;
    while (!cluster_->isLive(tokens[acrossTheTop].node)) {
        acrossTheTop = tokens_.after(acrossTheTop);
    }

    cut(0, acrossTheTop);
    Position previous = 0;
    for (std::size_t token = 0; token < tokens.size(); ++token) {
        if (cluster_->isLive(tokens[token].node)) {
            cut(clockwise ? previous : tokens[token].position, token);
            previous = tokens[token].position;
        }
    }
    if (clockwise) {
        cut(previous, acrossTheTop);
    }
    arcs_.resize(static_cast<std::size_t>(last - arcs_.data()) + 1);
}

void RingPlacement::findOwners(std::span<const Position> positions, std::span<NodeId> owners) const {
    // Keys come in order, so an arc is looked for only when they leave the last one.
    const Arc* arc = nullptr;
    std::ranges::transform(positions, owners.begin(), [&](Position position) {
        if (!arcs_.empty() && (arc == nullptr || arc == &arcs_.back() || position >= arc[1].start)) {
            const bool isInNext = arc != nullptr && arc + 2 < arcs_.data() + arcs_.size() &&
                                  position > arc[1].start && position < arc[2].start;
            arc = isInNext ? arc + 1 : &arcAt(position);
        }
        return arc == nullptr ? noNode : arc->owner;
    });
}

const Arc& RingPlacement::arcAt(Position position) const {
    // A token's own position belongs to the arc that ends there in the ring's direction.
    const auto past = tokens_.isClockwise() ? std::ranges::lower_bound(arcs_, position, {}, &Arc::start)
                                            : std::ranges::upper_bound(arcs_, position, {}, &Arc::start);
    return past == arcs_.begin() ? arcs_.back() : past[-1];
}

Route RingPlacement::route(Position position, std::optional<KeyRank> /*rank*/) const {
    return routeFrom(tokens_.firstMet(position));
}

Route RingPlacement::routeFrom(std::size_t token) const {
    Route route;
    std::vector<Token> met;
    route.nodes = chooseCopies(*cluster_, [&](CopyChooser& chooser) {
        for (; !cluster_->isLive(tokens_.all()[token].node); token = tokens_.after(token)) {
            ++route.failedTokensPassed;
        }
        walk(token, chooser, [&](const Token& one) { met.push_back(one); });
    });
    std::ranges::copy_if(met, std::back_inserter(route.tokens),
                         [&](const Token& one) { return std::ranges::contains(route.nodes, one.node); });
    return route;
}

template <typename Visit>
void RingPlacement::walkBackward(Visit visit) const {
    const std::span<const Token> tokens = tokens_.all();
    const bool clockwise = tokens_.isClockwise();
    CopyChooser chooser(*cluster_);
    std::vector<NodeId> met;
    walk(clockwise ? 0 : tokens.size() - 1, chooser, [&](const Token& token) { met.push_back(token.node); });
    BackwardWalk backward(*cluster_, met);
    for (std::size_t visited = 0; visited < tokens.size(); ++visited) {
        const std::size_t token = clockwise ? tokens.size() - 1 - visited : visited;
        visit(clockwise ? token + 1 : token, backward.nodes());
        if (cluster_->isLive(tokens[token].node)) {
            backward.pass(tokens[token].node);
        }
    }
    visit(clockwise ? 0 : tokens.size(), backward.nodes());
}

KeyRuns RingPlacement::place(const HashedKeys& keys, const Cancellation& /*cancellation*/) const {
    const std::span<const Token> tokens = tokens_.all();
    const bool clockwise = tokens_.isClockwise();
    // In a loop of their own, these lookups wait for memory side by side.
    UnsetVector<KeyRank> bounds(tokens.size() + 2);
    bounds.front() = 0;
    bounds.back() = keys.size();
    inParallel(tokens.size(), 1 << 15, [&](std::size_t begin, std::size_t end) {
        for (std::size_t token = begin; token < end; ++token) {
            bounds[token + 1] =
                clockwise ? keys.countUpTo(tokens[token].position) : keys.countBelow(tokens[token].position);
        }
    });

    const std::size_t copies = std::min<std::size_t>(cluster_->settings().replicas, cluster_->liveCount());
    KeyRuns runs(std::span<const KeyRank>(bounds).subspan(1), copies);
    // The nodes of a gap with no keys are written here, which spares a branch that could not be guessed.
    std::vector<NodeId> unwanted(copies);
    const std::array<NodeId*, 2> targets{unwanted.data(), runs.nodesToFill()};
    const std::size_t lastRun = runs.runCount() - 1;
    std::size_t filled = 0;
    walkBackward([&](std::size_t gap, NodeList nodes) {
        const auto hasKeys = static_cast<std::size_t>(bounds[gap] != bounds[gap + 1]);
        NodeId* place = targets[hasKeys] + hasKeys * copies * (clockwise ? lastRun - filled : filled);
        for (const NodeId node : nodes) {
            *place++ = node;
        }
        filled += hasKeys;
    });
    return runs;
}

double RingPlacement::lengthOf(std::size_t arc) const {
    return arc + 1 < arcs_.size()
               ? static_cast<double>(arcs_[arc + 1].start - arcs_[arc].start)
               : static_cast<double>(cluster_->settings().space.last() - arcs_[arc].start) + 1;
}

std::optional<std::vector<double>> RingPlacement::shares() const {
    std::vector<double> lengths(cluster_->idCount());
    for (std::size_t arc = 0; arc < arcs_.size(); ++arc) {
        if (arcs_[arc].owner != noNode) {
            lengths[arcs_[arc].owner] += lengthOf(arc);
        }
    }
    std::ranges::for_each(lengths, [&](double& length) { length /= cluster_->settings().space.size(); });
    return lengths;
}

void RingPlacement::forEachRange(const RangeVisitor& visit) const {
    const Space space = cluster_->settings().space;
    const std::span<const Token> tokens = tokens_.all();
    walkBackward([&](std::size_t gap, NodeList nodes) {
        visit((gap < tokens.size() ? space.turnOf(tokens[gap].position) : 1) -
                  (gap > 0 ? space.turnOf(tokens[gap - 1].position) : 0),
              nodes);
    });
}

} // namespace ringlab
