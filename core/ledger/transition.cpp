#include "core/ledger/transition.h"

#include "core/base/limits.h"
#include "core/base/overloaded.h"
#include "core/base/threads.h"

#include <array>
#include <atomic>
#include <numeric>

namespace ringlab {
namespace {

std::vector<NodeId> subjectsOf(const Step& step, const Cluster& before) {
    std::vector<NodeId> subjects;
    const auto name = [&](const std::string& named) { subjects.push_back(before.find(named).value()); };
    std::visit(
        Overloaded{
            [&](const AddStep& added) {
                subjects.resize(added.nodes.size());
                std::iota(subjects.begin(), subjects.end(), before.idCount());
            },
            [&](const StatusStep& status) { std::ranges::for_each(before.namesIn(status), name); },
            [&](const EditStep& edited) { std::ranges::for_each(edited.edits, name, &NodeEdit::name); },
            [&](const RangeStep& range) {
                if (!range.splits()) {
                    name(range.to);
                }
            },
            [](const auto&) {}},
        step);
    std::ranges::sort(subjects);
    subjects.erase(std::unique(subjects.begin(), subjects.end()), subjects.end());
    return subjects;
}

std::vector<MovedKeys> findMovedKeys(const State& before, const State& after) {
    std::optional<KeyRuns> reordered;
    if (before.keys != after.keys) {
        reordered = before.placed->reordered(*before.keys, *after.keys);
    }
    std::vector<MovedKeys> moves;
    // Room that is never written to costs nothing, and growing would copy all the moves several times.
    moves.reserve(after.placement->shape() == Shape::Buckets ? after.placed->runCount() + 1024 : 0);
    forEachOverlap(reordered ? *reordered : *before.placed, *after.placed,
                   [&](KeyRank begin, KeyRank end, NodeList was, NodeList now) {
                       if (firstOf(was) != firstOf(now)) {
                           moves.push_back({begin, end, firstOf(was), firstOf(now)});
                       }
                   });
    if (moves.size() < moves.capacity() / 4) {
        moves.shrink_to_fit();
    }
    return moves;
}

/// With one copy that is where it is placed both before and after, what was sent is what changed owner.
bool sendsJustTheMovedKeys(const State& before, const State& after) {
    return before.keys == after.keys && !after.ledger.transfers.empty() &&
           std::ranges::all_of(std::array{&before, &after}, [](const State* state) {
               return state->copies() == 1 && state->ledger.holders == state->placed &&
                      !state->ledger.opening && state->cluster->failedCount() == 0 &&
                      state->cluster->liveCount() > 0;
           });
}

std::vector<Flow> sumFlows(const std::vector<MovedKeys>& moves, const State& after) {
    const KeyRuns& holders = *after.ledger.holders;
    FlowSums sums(after.cluster->idCount());
    std::size_t run = 0;
    for (const MovedKeys& move : moves) {
        for (KeyRank begin = move.begin; begin < move.end;) {
            while (holders.end(run) <= begin) {
                ++run;
            }
            const KeyRank end = std::min(move.end, holders.end(run));
            sums.add({move.from, move.to, end - begin,
                      std::ranges::contains(holders.nodes(run), move.to) ? end - begin : 0});
            begin = end;
        }
    }
    return sums.largestFirst();
}

std::vector<ChangedArc> findChangedArcs(const State& before, const State& after) {
    const auto arcsOf = [](const State& state) {
        static constexpr Arc unowned;
        return state.placement->arcs().empty() ? std::span(&unowned, 1) : state.placement->arcs();
    };
    const auto endOf = [](const State& state, std::span<const Arc> rest) {
        return rest.size() > 1 ? state.cluster->settings().space.turnOf(rest[1].start) : 1.0;
    };
    std::vector<ChangedArc> changes;
    std::span<const Arc> was = arcsOf(before);
    std::span<const Arc> now = arcsOf(after);
    const bool isSameSpace = before.cluster->settings().space == after.cluster->settings().space;
    for (double begin = 0; begin < 1;) {
        // Most arcs are as they were.
        std::size_t same = 0;
        while (isSameSpace && same + 1 < std::min(was.size(), now.size()) &&
               was[same].owner == now[same].owner && was[same + 1].start == now[same + 1].start) {
            ++same;
        }
        if (same > 0) {
            was = was.subspan(same);
            now = now.subspan(same);
            begin = after.cluster->settings().space.turnOf(now.front().start);
        }
        const double wasEnd = endOf(before, was);
        const double nowEnd = endOf(after, now);
        const ChangedArc arc{begin, std::min(wasEnd, nowEnd), was.front().owner, now.front().owner};
        if (arc.from != arc.to) {
            changes.push_back(arc);
        }
        was = was.subspan(wasEnd == arc.end ? 1 : 0);
        now = now.subspan(nowEnd == arc.end ? 1 : 0);
        begin = arc.end;
    }
    return changes;
}

std::uint32_t countMovedAmong(std::span<const Position> positions, const Placement& was,
                              const Placement& now) {
    UnsetVector<NodeId> first(positions.size());
    UnsetVector<NodeId> second(positions.size());
    was.findOwners(positions, first);
    now.findOwners(positions, second);
    return std::transform_reduce(first.begin(), first.end(), second.begin(), 0U, std::plus<>(),
                                 std::not_equal_to<>());
}

std::uint32_t countMoved(const Placement& was, const Placement& now, const HashedKeys& keys,
                         const Cancellation& cancellation) {
    std::atomic<std::uint32_t> moved = 0;
    std::span<const Arc> before = was.arcs();
    std::span<const Arc> after = now.arcs();
    if (before.empty() || after.empty()) {
        inParallel(keys.size(), 1 << 14, [&](std::size_t begin, std::size_t end) {
            moved += cancellation.requested()
                         ? 0
                         : countMovedAmong(keys.positions().subspan(begin, end - begin), was, now);
        });
        cancellation.throwIfRequested();
        return moved;
    }
    // Between two rings, only the keys where the arcs differ need be looked at, and those at 0, where the
    // ends meet.
    KeyRank seen = keys.countUpTo(0);
    moved += countMovedAmong(keys.positions().first(seen), was, now);
    const Position top = keys.hasher().space().last();
    const auto endOf = [top](std::span<const Arc> arcs) { return arcs.size() > 1 ? arcs[1].start : top; };
    for (bool isLast = false; !isLast;) {
        const Position end = std::min(endOf(before), endOf(after));
        if (before.front().owner != after.front().owner) {
            const KeyRank first =
                std::max(seen, keys.countBelow(std::max(before.front().start, after.front().start)));
            seen = keys.countUpTo(end);
            moved += countMovedAmong(keys.positions().subspan(first, seen - first), was, now);
        }
        isLast = before.size() == 1 && after.size() == 1;
        before = before.subspan(before.size() > 1 && endOf(before) == end ? 1 : 0);
        after = after.subspan(after.size() > 1 && endOf(after) == end ? 1 : 0);
    }
    return moved;
}

std::optional<std::size_t> countMovedCells(const CellTable* before, const CellTable* after) {
    if (before == nullptr || after == nullptr || before->rule != after->rule ||
        before->owners.size() != after->owners.size()) {
        return std::nullopt;
    }
    return std::transform_reduce(before->owners.begin(), before->owners.end(), after->owners.begin(),
                                 std::size_t{0}, std::plus<>(), std::not_equal_to<>());
}

} // namespace

std::optional<Comparison> Rival::compare(const Transition& transition, const Cancellation& cancellation) {
    const State& before = *transition.before;
    const State& after = *transition.after;
    const Rule* other = after.cluster->rule().rival(after.cluster->settings());
    if (!transition.fairMoved || other == nullptr ||
        (other->profile().traits.hasTokens &&
         std::max(before.cluster->tokenTotal(), after.cluster->tokenTotal()) > limits::tokens)) {
        return std::nullopt;
    }
    const bool isKnown = placement_ && rule_ == other;
    const std::shared_ptr<const Placement> was =
        isKnown && cluster_ == before.cluster
            ? placement_
            : other->place({before.cluster, before.keys, nullptr, isKnown ? placement_->tokens() : nullptr});
    const std::shared_ptr<const Placement> now =
        other->place({after.cluster, after.keys, was.get(), was->tokens()});
    rule_ = other;
    cluster_ = after.cluster;
    placement_ = now;
    return Comparison{other, countMoved(*was, *now, *after.keys, cancellation)};
}

StepFacts Transition::facts() const {
    return {step && !cuts() ? &**step : nullptr,
            *after->cluster,
            *before->placement,
            *after->placement,
            subjects,
            moved,
            movedBetweenOthers > 0 && !subjects.empty(),
            !flows.empty() &&
                std::ranges::all_of(flows, [](const Flow& flow) { return flow.from == noNode; }),
            cellsMoved.value_or(0)};
}

bool takesFromFailed(const Transition& transition) {
    const Cluster& before = *transition.before->cluster;
    return std::ranges::any_of(transition.flows,
                               [&](const Flow& flow) { return before.isFailed(flow.from); });
}

Transition stillTransition(const std::shared_ptr<const State>& state, std::size_t number) {
    return {.number = number, .before = state, .after = state};
}

Transition stepTransition(std::size_t number, const Shared<Step>& step, std::shared_ptr<const State> before,
                          std::shared_ptr<const State> after) {
    Transition transition{
        .number = number, .step = step, .before = std::move(before), .after = std::move(after)};
    const State& was = *transition.before;
    const State& now = *transition.after;
    transition.subjects = subjectsOf(*step, *was.cluster);
    sideBySide(
        [&] {
            transition.movedKeys = findMovedKeys(was, now);
            transition.flows =
                sendsJustTheMovedKeys(was, now) ? now.ledger.transfers : sumFlows(transition.movedKeys, now);
        },
        [&] {
            if (was.placement->tokens() != nullptr && now.placement->tokens() != nullptr) {
                transition.changedArcs = findChangedArcs(was, now);
            }
        },
        now.placed->runCount());
    transition.copiesSent = now.ledger.copiesSent();
    for (const Flow& flow : transition.flows) {
        const bool named = std::ranges::binary_search(transition.subjects, flow.from) ||
                           std::ranges::binary_search(transition.subjects, flow.to);
        transition.moved += flow.keys;
        transition.movedBetweenOthers += named ? 0 : flow.keys;
    }
    for (NodeId node = 0; node < now.cluster->idCount(); ++node) {
        const std::uint32_t owned = now.figures.loads[node].keys;
        transition.leastMoved += owned - std::min(owned, was.figures.load(node).keys);
    }
    for (const Flow& flow : transition.flows) {
        transition.leastMoved += flow.to == noNode ? flow.keys : 0;
    }
    transition.cellsMoved = countMovedCells(was.placement->table(), now.placement->table());
    if (was.cluster->liveCount() != now.cluster->liveCount() && was.cluster->liveCount() > 0 &&
        now.cluster->liveCount() > 0) {
        double fair = 0;
        for (const NodeId node : transition.subjects) {
            fair += was.figures.load(node).fairKeys + now.figures.load(node).fairKeys;
        }
        transition.fairMoved = fair;
    }
    return transition;
}

} // namespace ringlab
