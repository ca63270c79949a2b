#include "core/io/scenario_file.h"
#include "core/studies/exercise.h"
#include "tests/core/reference_model.h"
#include "tests/support/catch.h"
#include "tests/support/scenarios.h"

namespace ringlab::test {
namespace {

using Answer = std::set<std::uint32_t>;

std::uint32_t idOf(const std::string& letter) {
    return static_cast<std::uint32_t>(letter.front() - 'A');
}

long largestShare(const ReferenceModel& model) {
    std::map<std::string, long> shares;
    long largest = 0;
    for (Position position = 0; position < 100; ++position) {
        largest = std::max(largest, ++shares[model.placeAt(position).front()]);
    }
    return largest;
}

Answer bestPlaces(const ReferenceModel& start) {
    std::map<long, Answer> placesByResult;
    for (std::uint32_t position = 0; position < 100; ++position) {
        ReferenceModel tried = start;
        tried.apply(joining({.name = "E", .pinned = {position}}));
        placesByResult[largestShare(tried)].insert(position);
    }
    return placesByResult.begin()->second;
}

Answer workedByHand(const Exercise& exercise) {
    const ReferenceModel before(exercise.scenario);
    if (exercise.kind == ExerciseKind::NewToken) {
        return bestPlaces(before);
    }
    Answer answer;
    const std::vector<ListedKey>& keys = exercise.scenario.keys.listed();
    if (exercise.scenario.steps.empty()) {
        std::ranges::transform(before.placeAt(keys.front().pinned.value()),
                               std::inserter(answer, answer.end()), idOf);
        return answer;
    }
    ReferenceModel after = before;
    after.apply(*exercise.scenario.steps.front());
    for (std::uint32_t key = 0; key < keys.size(); ++key) {
        if (before.placeAt(keys[key].pinned.value()) != after.placeAt(keys[key].pinned.value())) {
            answer.insert(key);
        }
    }
    for (Position position = 0; position < 100 && exercise.kind == ExerciseKind::Failure; ++position) {
        if (before.placeAt(position) != after.placeAt(position)) {
            answer.insert(idOf(after.placeAt(position).front()));
        }
    }
    return answer;
}

} // namespace

TEST_CASE("An exercise's answer is the one worked out position by position") {
    for (int number = 0; number < exerciseKindCount; ++number) {
        std::set<QByteArray> different;
        for (std::uint64_t seed = 0; seed < 25; ++seed) {
            CAPTURE(number, seed);
            const Exercise exercise = makeExercise(static_cast<ExerciseKind>(number), seed);
            REQUIRE(exercise.answer == workedByHand(exercise));
            CHECK(exercise.scenario == makeExercise(exercise.kind, seed).scenario);
            CHECK_FALSE(exercise.isRight({}));
            different.insert(formatScenario(exercise.scenario));
        }
        CHECK(different.size() == 25);
    }
}

} // namespace ringlab::test
