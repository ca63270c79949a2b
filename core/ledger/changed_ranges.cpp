#include "core/ledger/changed_ranges.h"

#include "core/base/threads.h"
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
    std::vector<Position> ends;
    if (transition.after->placement->table() != nullptr) {
        ends.resize(space.last() + 1);
        std::iota(ends.begin(), ends.end(), 0);
    }
    for (const State* state : {transition.before.get(), transition.after.get()}) {
        const std::span<const Arc> arcs = state->placement->arcs();
        const std::ptrdiff_t known = std::ssize(ends);
        for (const Arc& arc : arcs.subspan(arcs.empty() ? 0 : 1)) {
            ends.push_back(arc.start);
        }
        std::inplace_merge(ends.begin(), ends.begin() + known, ends.end());
    }
    ends.push_back(space.last());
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
    const std::vector<Position> ends = stretchEnds(transition);
    std::vector<char> hasChanged(ends.size());
    inParallel(ends.size(), 4096, [&](std::size_t first, std::size_t last) {
        cancellation.advance(0);
        for (std::size_t index = first; index < last && !cancellation.requested(); ++index) {
            hasChanged[index] = static_cast<char>(liveNodesAt(*transition.before, ends[index]) !=
                                                  liveNodesAt(*transition.after, ends[index]));
        }
    });
    for (std::size_t index = 0; index < ends.size(); ++index) {
        cancellation.throwIfRequested();
        if (const Position end = ends[index]; hasChanged[index] != 0) {
            ChangedRange range{.before = liveNodesAt(*transition.before, end),
                               .after = liveNodesAt(*transition.after, end)};
            range.first = index > 0 ? lastValueAt(transition, ends[index - 1]).next()
                                    : cluster.rule().valueAt(cluster.settings(), 0);
            range.last = lastValueAt(transition, end);
            if (!ranges.empty() && ranges.back().last.next() == range.first &&
                ranges.back().before == range.before && ranges.back().after == range.after) {
                ranges.back().last = range.last;
            } else {
                ranges.push_back(std::move(range));
            }
        }
    }
    return ranges;
}

} // namespace ringlab
