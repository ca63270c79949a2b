#include "core/studies/exercise.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/hash/hasher.h"
#include "core/ledger/replay.h"
#include "core/placement/fingers.h"
#include "core/studies/exercise_dice.h"

#include <cmath>

namespace ringlab {
namespace {

// Each of the solvers works the answer out from the placement, and says whether the exercise is worth asking.

AnswerKey databasesAnswer(const Exercise& exercise, const std::vector<NodeId>& nodes,
                          AnswerForm form = AnswerForm::Databases) {
    AnswerKey answer{form};
    for (const NodeId node : nodes) {
        answer.names.push_back(exercise.outcome.after->cluster->node(node).name);
    }
    return answer;
}

AnswerKey keysAnswer(const Exercise& exercise, const std::function<bool(KeyRank)>& holds) {
    const HashedKeys& keys = *exercise.outcome.after->keys;
    AnswerKey answer{AnswerForm::Keys};
    for (KeyId key = 0; key < keys.size(); ++key) {
        if (holds(keys.rankOf(key))) {
            answer.names.push_back(keys.set().name(key));
        }
    }
    return answer;
}

/// Tries every position for a new node, and keeps those that leave the largest share smallest.
bool solveNewToken(Exercise& exercise) {
    const Cluster start(exercise.scenario);
    const TokenRing ring(std::make_shared<const Cluster>(start), nullptr);
    const Space space = start.settings().space;
    std::map<Position, std::vector<Position>> placesByLargest;
    for (Position position = 0; position <= space.last(); ++position) {
        std::set<Position> cuts{position};
        std::ranges::transform(ring.all(), std::inserter(cuts, cuts.end()), &Token::position);
        Position largest = 0;
        Position previous = *cuts.rbegin();
        for (const Position cut : cuts) {
            largest = std::max(largest, space.minus(cut, std::exchange(previous, cut)));
        }
        placesByLargest[largest].push_back(position);
    }
    const std::vector<Position>& best = placesByLargest.begin()->second;
    exercise.scenario.steps = {Step(joining({.name = "E", .pinned = {best[best.size() / 2]}}))};
    exercise.outcome = Replay(exercise.scenario).transition(1);
    const auto width = static_cast<double>(best.back() - best.front());
    exercise.answer = {.form = AnswerForm::Place,
                       .number = static_cast<double>(best.front()) + width / 2,
                       .margin = width / 2};
    // One short run of positions, clear of the top.
    return best.size() >= 3 && best.back() - best.front() < std::min<std::size_t>(best.size(), 12);
}

bool solveCopies(Exercise& exercise) {
    const State& state = *exercise.outcome.after;
    const Route route = lookUp(state, exercise.subject.find.value()).route;
    std::vector<NodeId> nodes = route.nodes;
    std::ranges::sort(nodes);
    exercise.answer =
        databasesAnswer(exercise, nodes, nodes.size() == 1 ? AnswerForm::OneDatabase : AnswerForm::Databases);
    // The copies should need a repeated database to be skipped.
    const TokenRing& ring = *state.placement->tokens();
    return nodes.size() == 1 ||
           ring.all()[ring.after(ring.after(ring.firstMet(route.tokens.front().position)))] !=
               route.tokens.back();
}

bool solveFailure(Exercise& exercise) {
    std::set<NodeId> heirs;
    std::ranges::transform(exercise.outcome.changedArcs, std::inserter(heirs, heirs.end()), &ChangedArc::to);
    exercise.answer = databasesAnswer(exercise, {heirs.begin(), heirs.end()});
    return heirs.size() == 2;
}

bool solveMoves(Exercise& exercise) {
    exercise.answer =
        keysAnswer(exercise, [&](KeyRank rank) { return exercise.outcome.moveOf(rank) != nullptr; });
    const std::size_t count = exercise.answer.names.size();
    return count > 0 && (exercise.kind == ExerciseKind::Join || count < exercise.scenario.keys.size());
}

bool solveShare(Exercise& exercise) {
    const State& state = *exercise.outcome.after;
    const NodeId node = state.cluster->find(exercise.subject.marks.front().name).value();
    exercise.answer = {.number = std::round(state.cluster->settings().space.size() *
                                            state.figures.loads[node].share.value())};
    return true;
}

bool solveQuorum(Exercise& exercise) {
    const State& state = *exercise.outcome.after;
    Service service(*state.cluster, *state.placement);
    std::vector<bool> fails(state.keys->size());
    forEachStretch(*state.placed, state.ledger, [&](const Stretch& keys) {
        std::fill(fails.begin() + keys.begin, fails.begin() + keys.end,
                  !service.serves(keys, service.healthOf(keys)));
    });
    exercise.answer = keysAnswer(exercise, [&](KeyRank rank) { return fails[rank]; });
    return !exercise.answer.names.empty() && exercise.answer.names.size() <= 4;
}

bool solveChord(Exercise& exercise) {
    const State& state = *exercise.outcome.after;
    const Fingers& fingers = *state.placement->fingers();
    const NodeId origin = state.cluster->find(exercise.subject.from.value()).value();
    if (!exercise.subject.find) {
        const std::vector<Finger> table = fingers.tableOf(origin);
        exercise.answer = databasesAnswer(exercise, {table[exercise.row].node}, AnswerForm::OneDatabase);
        return table[exercise.row].node != table.front().node;
    }
    const Lookup key = lookUp(state, *exercise.subject.find);
    std::vector<NodeId> stops;
    std::ranges::transform(fingers.route(origin, key.position), std::back_inserter(stops), &Hop::to);
    exercise.answer = databasesAnswer(exercise, stops);
    // A key beside a node would hide behind its marker.
    const auto gap = [&](Position from, Position to) {
        return state.cluster->settings().space.minus(to, from);
    };
    return stops.size() == 3 && gap(key.position, fingers.positionOf(stops[2])) > 1 &&
           gap(fingers.positionOf(stops[1]), key.position) > 1;
}

bool solveScan(Exercise& exercise) {
    const std::vector<NodeId> asked = nodesScanned(*exercise.outcome.after, exercise.subject.scan.value());
    exercise.answer = databasesAnswer(exercise, asked);
    return asked.size() == 2 || asked.size() == 3;
}

bool solve(Exercise& exercise) {
    if (exercise.kind == ExerciseKind::NewToken) {
        return solveNewToken(exercise);
    }
    exercise.outcome = Replay(exercise.scenario).transition(exercise.scenario.steps.size());
    switch (exercise.kind) {
    case ExerciseKind::Join:
    case ExerciseKind::Modulo:
        return solveMoves(exercise);
    case ExerciseKind::Failure:
        return solveFailure(exercise);
    case ExerciseKind::VirtualNodes:
        return solveShare(exercise);
    case ExerciseKind::Quorum:
        return solveQuorum(exercise);
    case ExerciseKind::Finger:
    case ExerciseKind::Route:
        return solveChord(exercise);
    case ExerciseKind::Ranges:
        return solveScan(exercise);
    default:
        return solveCopies(exercise);
    }
}

} // namespace

std::vector<std::string> Exercise::options() const {
    std::vector<std::string> names;
    if (answer.form == AnswerForm::Keys) {
        std::ranges::transform(scenario.keys.listed(), std::back_inserter(names), &ListedKey::name);
    }
    for (const NodeId node :
         answer.form < AnswerForm::Keys ? outcome.after->cluster->members() : std::vector<NodeId>()) {
        names.push_back(outcome.after->cluster->node(node).name);
    }
    return names;
}

Exercise makeExercise(ExerciseKind kind, std::uint64_t seed) {
    std::mt19937_64 dice(scrambled(seed) + static_cast<std::uint64_t>(kind));
    for (;;) {
        if (Exercise exercise = drawExercise(kind, dice); solve(exercise)) {
            return exercise;
        }
    }
}

ExercisePlan ExercisePlan::ofEveryKind() {
    ExercisePlan plan{{}, wordsFor(ExerciseKind{}).size()};
    std::ranges::transform(wordsFor(ExerciseKind{}), std::back_inserter(plan.kinds),
                           &Word<ExerciseKind>::choice);
    return plan;
}

ExercisePlan checkedPlan(std::vector<ExerciseKind> kinds, std::size_t count) {
    if (kinds.empty()) {
        throw Refusal(Text::tr("at least one kind of question is needed"));
    }
    if (count < kinds.size()) {
        throw Refusal(Text::tr("there are more kinds (%1) than questions (%2)")
                          .arg(grouped(kinds.size()), grouped(count)));
    }
    return {std::move(kinds), count};
}

} // namespace ringlab
