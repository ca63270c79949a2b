#include "core/studies/exercise.h"

#include "core/ledger/replay.h"

#include <cmath>
#include <random>

namespace ringlab {
namespace {

constexpr Position ringSize = 100;

/// Draws positions that leave room for their labels.
class Places {
public:
    explicit Places(std::mt19937_64& dice) : dice_(dice) {}

    Position forToken() { return draw(tokens_, 7, keys_); }
    Position forKey() { return draw(keys_, 7, tokens_); }

private:
    static bool isClear(Position position, const std::vector<Position>& taken, Position gap) {
        return std::ranges::all_of(taken, [&](Position other) {
            const Position apart = (position + ringSize - other) % ringSize;
            return std::min(apart, ringSize - apart) >= gap;
        });
    }

    Position draw(std::vector<Position>& alike, Position gap, const std::vector<Position>& others) {
        // A crowded ring may have no room at the full gap, so the gap gives way.
        for (int tries = 0;; ++tries) {
            const Position position = dice_() % ringSize;
            if (isClear(position, alike, gap - std::min<Position>(tries / 100, gap - 1)) &&
                isClear(position, others, 2)) {
                return alike.emplace_back(position);
            }
        }
    }

    std::mt19937_64& dice_;
    std::vector<Position> tokens_;
    std::vector<Position> keys_;
};

Scenario drawScenario(ExerciseKind kind, std::mt19937_64& dice) {
    Places places(dice);
    const int tokensEach = kind == ExerciseKind::Failure || kind == ExerciseKind::Copies ? 2 : 1;
    const auto drawNode = [&](char name) {
        NodeSpec node{std::string(1, name)};
        for (int token = 0; token < tokensEach; ++token) {
            node.pinned.push_back(places.forToken());
        }
        std::ranges::sort(node.pinned);
        return node;
    };
    Scenario scenario{changed(defaultSettings, {.space = Space::ofSize(ringSize),
                                                .replicas = kind == ExerciseKind::Copies ? 3 : 1}),
                      std::vector{drawNode('A'), drawNode('B'), drawNode('C'), drawNode('D')}};
    if (kind == ExerciseKind::Join) {
        scenario.steps = {Step(joining(drawNode('E')))};
    } else if (kind == ExerciseKind::Failure) {
        scenario.steps = {Step(StatusStep{StatusChange::Fail, {(*scenario.nodes)[dice() % 4].name}})};
    }
    const int keyCount = kind == ExerciseKind::Join                                    ? 7
                         : kind == ExerciseKind::Owner || kind == ExerciseKind::Copies ? 1
                                                                                       : 0;
    std::vector<ListedKey> keys;
    for (int number = 1; number <= keyCount; ++number) {
        keys.push_back({keyCount == 1 ? "k" : "k" + std::to_string(number), places.forKey()});
    }
    scenario.keys = KeySet(std::move(keys), 0);
    return scenario;
}

/// Tries every position for a new node, and keeps those that leave the largest share smallest.
void findBestPlaces(Exercise& exercise) {
    Replay replay;
    Scenario tried = exercise.scenario;
    long least = ringSize;
    for (Position position = 0; position < ringSize; ++position) {
        tried.steps = {Step(joining({.name = "E", .pinned = {position}}))};
        replay.follow(tried);
        const long largest =
            std::lround(ringSize * std::ranges::max(replay.state(1)->placement->shares().value()));
        if (largest < least) {
            least = largest;
            exercise.answer.clear();
        }
        if (largest == least) {
            exercise.answer.insert(static_cast<std::uint32_t>(position));
        }
    }
    exercise.scenario.steps = {Step(joining(
        {.name = "E", .pinned = {*std::next(exercise.answer.begin(), std::ssize(exercise.answer) / 2)}}))};
}

/// Works the answer out from the placement, and says whether the exercise is worth asking.
bool solve(Exercise& exercise) {
    if (exercise.kind == ExerciseKind::NewToken) {
        findBestPlaces(exercise);
    }
    exercise.outcome = Replay(exercise.scenario).transition(exercise.scenario.steps.size());
    const Transition& outcome = exercise.outcome;
    switch (exercise.kind) {
    case ExerciseKind::Owner:
    case ExerciseKind::Copies: {
        exercise.key = exercise.scenario.keys.name(0);
        const Route route = lookUp(*outcome.after, exercise.key).route;
        exercise.answer = {route.nodes.begin(), route.nodes.end()};
        // The copies should need a repeated database to be skipped.
        const TokenRing& ring = *outcome.after->placement->tokens();
        return exercise.kind == ExerciseKind::Owner ||
               ring.all()[ring.after(ring.after(ring.firstMet(route.tokens.front().position)))] !=
                   route.tokens.back();
    }
    case ExerciseKind::Join:
        for (KeyRank rank = 0; rank < outcome.after->keys->size(); ++rank) {
            if (outcome.moveOf(rank) != nullptr) {
                exercise.answer.insert(outcome.after->keys->id(rank));
            }
        }
        return !exercise.answer.empty();
    case ExerciseKind::Failure:
        for (const ChangedArc& arc : outcome.changedArcs) {
            exercise.answer.insert(arc.to);
        }
        return exercise.answer.size() == 2;
    case ExerciseKind::NewToken:
        break;
    }
    // One short run of positions, clear of the top.
    return exercise.answer.size() >= 3 && *exercise.answer.rbegin() - *exercise.answer.begin() <
                                              std::min<std::size_t>(exercise.answer.size(), 12);
}

} // namespace

bool Exercise::isRight(const std::set<std::uint32_t>& given) const {
    return kind == ExerciseKind::NewToken ? given.size() == 1 && answer.contains(*given.begin())
                                          : given == answer;
}

Exercise makeExercise(ExerciseKind kind, std::uint64_t seed) {
    std::mt19937_64 dice(scrambled(seed) + static_cast<std::uint64_t>(kind));
    for (;;) {
        if (Exercise exercise{kind, drawScenario(kind, dice)}; solve(exercise)) {
            return exercise;
        }
    }
}

} // namespace ringlab
