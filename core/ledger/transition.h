#pragma once

#include "core/ledger/state.h"

#include <memory>
#include <optional>
#include <vector>

namespace ringlab {

/// Neighbouring keys, by their ranks after the step, that passed from one owner to another.
struct MovedKeys {
    KeyRank begin = 0;
    KeyRank end = 0;
    NodeId from = noNode;
    NodeId to = noNode;
};

/// A stretch of the ring that changed owner, as turns from the top.
struct ChangedArc {
    double begin = 0;
    double end = 0;
    NodeId from = noNode;
    NodeId to = noNode;
};

/// How many keys the same step moves under the rule's rival.
struct Comparison {
    const Rule* rule = nullptr;
    std::uint32_t moved = 0;
};

/// One step with the states on both sides of it. For the start and a pause, there is no step, and the states
/// differ only if data was still on its way.
struct Transition {
    std::size_t number = 0;
    std::optional<Shared<Step>> step;
    std::shared_ptr<const State> before;
    std::shared_ptr<const State> after;

    /// The nodes that the step names, ascending.
    std::vector<NodeId> subjects;
    std::vector<MovedKeys> movedKeys;
    /// The largest first.
    std::vector<Flow> flows;
    std::vector<ChangedArc> changedArcs;
    std::uint32_t moved = 0;
    /// Keys that moved although the step names neither of their owners.
    std::uint32_t movedBetweenOthers = 0;
    /// The fewest moves that could have led from the loads before to the loads after.
    std::uint32_t leastMoved = 0;
    /// Partitions or slots that changed owner, where the table is the same size as before.
    std::optional<std::size_t> cellsMoved;
    std::uint64_t copiesSent = 0;
    /// When live nodes come or go: the keys that their weight entitles them to, and the other strategy's
    /// count.
    std::optional<double> fairMoved;
    std::optional<Comparison> comparison;
    /// The comparison was put off, and is yet to be counted.
    bool awaitsComparison = false;

    /// It shows another design. Its states are then both the new one.
    bool cuts() const { return step && isCut(**step); }
    std::uint64_t bytesSent() const { return copiesSent > 0 ? after->ledger.bytesSent() : 0; }
    StepFacts facts() const;
    /// The entry of movedKeys that holds a key, or null if it kept its owner.
    const MovedKeys* moveOf(KeyRank rank) const { return firstAmong(movedKeys, rank, rank + 1); }
};

/// Plays steps under a rule's rival. That looks at every key, so stepTransition() leaves it to the caller,
/// who may know the result already.
class Rival {
public:
    std::optional<Comparison> compare(const Transition& transition, const Cancellation& cancellation);

private:
    /// The last placement that it made, which mostly serves the next step too.
    const Rule* rule_ = nullptr;
    std::shared_ptr<const Cluster> cluster_;
    std::shared_ptr<const Placement> placement_;
};

/// Whether keys left an owner that was already down, as they can where a failed node keeps its ranges.
bool takesFromFailed(const Transition& transition);

Transition stillTransition(const std::shared_ptr<const State>& state, std::size_t number = 0);
Transition stepTransition(std::size_t number, const Shared<Step>& step, std::shared_ptr<const State> before,
                          std::shared_ptr<const State> after);

} // namespace ringlab
