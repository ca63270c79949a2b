#include "core/ledger/changed_ranges.h"

#include "core/placement/system_ring.h"

#include <algorithm>
#include <numeric>
#include <optional>
#include <span>

namespace ringlab {
namespace {

/// The last position of each stretch on which neither side changes.
std::vector<Position> stretchEnds(const Transition& transition) {
    const Space space = transition.after->cluster->settings().space;
    std::vector<Position> ends{space.last()};
    if (transition.after->placement->table() != nullptr) {
        ends.resize(space.last() + 1);
        std::iota(ends.begin(), ends.end(), 0);
    }
    for (const State* state : {transition.before.get(), transition.after.get()}) {
        const std::span<const Arc> arcs = state->placement->arcs();
        for (const Arc& arc : arcs.subspan(arcs.empty() ? 0 : 1)) {
            ends.push_back(arc.start);
        }
    }
    std::ranges::sort(ends);
    ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
    return ends;
}

WideNumber lastValueAt(const Transition& transition, Position end) {
    for (const State* state : {transition.before.get(), transition.after.get()}) {
        if (const auto* ring = dynamic_cast<const SystemRing*>(state->placement.get())) {
            if (const std::optional<WideNumber> value = ring->lastValueAt(end)) {
                return *value;
            }
        }
    }
    const Cluster& cluster = *transition.after->cluster;
    const auto valueAt = [&](Position position) {
        return cluster.rule().valueAt(cluster.settings(), position);
    };
    if (end < cluster.settings().space.last()) {
        return valueAt(end + 1).previous();
    }
    // Where a position stands for many numbers, the top is just short of twice the middle.
    return valueAt(0).next() == valueAt(1) ? valueAt(end)
                                           : valueAt(end / 2 + 1).previous().shiftedUp(1).next();
}

std::vector<NodeId> liveNodesAt(const State& state, Position position) {
    std::vector<NodeId> nodes = state.placement->route(position, std::nullopt).nodes;
    std::erase_if(nodes, [&](NodeId node) { return !state.cluster->isLive(node); });
    return nodes;
}

} // namespace

bool hasRanges(const State& state) {
    return state.cluster->rule().isRealSystem() && state.placement->shape() != Shape::Buckets;
}

std::vector<ChangedRange> changedRanges(const Transition& transition, const Cancellation& cancellation) {
    const Cluster& cluster = *transition.after->cluster;
    std::vector<ChangedRange> ranges;
    if (!hasRanges(*transition.after) || !transition.step ||
        !(transition.before->keys->hasher() == transition.after->keys->hasher())) {
        return ranges;
    }
    std::optional<Position> previousEnd;
    for (const Position end : stretchEnds(transition)) {
        cancellation.throwIfRequested();
        ChangedRange range{.before = liveNodesAt(*transition.before, end),
                           .after = liveNodesAt(*transition.after, end)};
        if (range.before != range.after) {
            range.first = previousEnd ? lastValueAt(transition, *previousEnd).next()
                                      : cluster.rule().valueAt(cluster.settings(), 0);
            range.last = lastValueAt(transition, end);
            if (!ranges.empty() && ranges.back().last.next() == range.first &&
                ranges.back().before == range.before && ranges.back().after == range.after) {
                ranges.back().last = range.last;
            } else {
                ranges.push_back(std::move(range));
            }
        }
        previousEnd = end;
    }
    return ranges;
}

} // namespace ringlab
