#include "core/io/scenario_file.h"
#include "core/studies/homework.h"
#include "tests/core/reference_model.h"
#include "tests/support/catch.h"
#include "tests/support/scenarios.h"

#include <QCryptographicHash>

#include <map>

namespace ringlab::test {
namespace {

using Answer = std::set<std::string>;

std::map<std::string, int> positionsOwned(const ReferenceModel& model) {
    std::map<std::string, int> shares;
    for (Position position = 0; position < 100; ++position) {
        ++shares[model.placeAt(position).front()];
    }
    return shares;
}

Answer bestPlaces(const ReferenceModel& start) {
    std::map<int, Answer> placesByResult;
    for (Position position = 0; position < 100; ++position) {
        ReferenceModel tried = start;
        tried.apply(joining({.name = "E", .pinned = {position}}));
        int largest = 0;
        for (const auto& [name, share] : positionsOwned(tried)) {
            largest = std::max(largest, share);
        }
        placesByResult[largest].insert(std::to_string(position));
    }
    return placesByResult.begin()->second;
}

Answer chordByHand(const Exercise& exercise) {
    const auto numberIn = [](const std::string& name) { return std::stoi(name.substr(1)); };
    const auto successor = [&](int position) {
        while (!std::ranges::contains(*exercise.scenario.nodes, "N" + std::to_string(position % 64),
                                      &NodeSpec::name)) {
            ++position;
        }
        return position % 64;
    };
    int at = numberIn(exercise.subject.from.value());
    if (exercise.kind == ExerciseKind::Finger) {
        return {"N" + std::to_string(successor(at + (1 << exercise.row)))};
    }
    const int key = numberIn(exercise.subject.find.value());
    Answer stops;
    while (at != successor(key)) {
        int next = successor(at + 1);
        for (int ahead = 1; ahead < 64; ahead *= 2) {
            const int finger = successor(at + ahead);
            next = finger != at && (finger - at + 64) % 64 < (key - at + 64) % 64 ? finger : next;
        }
        stops.insert("N" + std::to_string(at = next));
    }
    return stops;
}

Answer scanByHand(const Exercise& exercise) {
    Answer asked;
    Names words = exercise.scenario.settings.splits;
    words.push_back(exercise.subject.scan.value().from);
    for (const std::string& word : words) {
        if (word >= exercise.subject.scan.value().from && word <= exercise.subject.scan.value().to) {
            const auto range = std::ranges::count_if(exercise.scenario.settings.splits,
                                                     [&](const std::string& split) { return split <= word; });
            asked.insert(std::string(1, static_cast<char>('A' + range % 4)));
        }
    }
    return asked;
}

Answer afterStepByHand(const Exercise& exercise) {
    const ReferenceModel before(exercise.scenario);
    const Step& step = *exercise.scenario.steps.front();
    ReferenceModel after = before;
    after.apply(step);
    Answer answer;
    for (const ListedKey& key : exercise.scenario.keys.listed()) {
        const Names holders = before.placeAt(key.pinned.value());
        const auto isDown = [&](const std::string& name) {
            return std::ranges::contains(std::get<StatusStep>(step).names, name);
        };
        if (exercise.kind == ExerciseKind::Quorum ? std::ranges::count_if(holders, isDown) > 1
                                                  : holders != after.placeAt(key.pinned.value())) {
            answer.insert(key.name);
        }
    }
    for (Position position = 0; position < 100 && exercise.kind == ExerciseKind::Failure; ++position) {
        if (before.placeAt(position) != after.placeAt(position)) {
            answer.insert(after.placeAt(position).front());
        }
    }
    return answer;
}

Answer workedByHand(const Exercise& exercise) {
    switch (exercise.kind) {
    case ExerciseKind::NewToken:
        return bestPlaces(ReferenceModel(exercise.scenario));
    case ExerciseKind::VirtualNodes:
        return {std::to_string(
            positionsOwned(ReferenceModel(exercise.scenario))[exercise.subject.marks.front().name])};
    case ExerciseKind::Finger:
    case ExerciseKind::Route:
        return chordByHand(exercise);
    case ExerciseKind::Ranges:
        return scanByHand(exercise);
    case ExerciseKind::Owner:
    case ExerciseKind::Copies: {
        const Names holders =
            ReferenceModel(exercise.scenario).placeAt(exercise.scenario.keys.pinned(0).value());
        return {holders.begin(), holders.end()};
    }
    default:
        return afterStepByHand(exercise);
    }
}

/// The names that it wants, or every number that it takes.
Answer accepted(const AnswerKey& key) {
    Answer all(key.names.begin(), key.names.end());
    for (int number = 0; number <= 100; ++number) {
        if (key.accepts({.number = number})) {
            all.insert(std::to_string(number));
        }
    }
    return all;
}

} // namespace

TEST_CASE("An exercise's answer is the one worked out position by position") {
    for (const ExerciseKind kind : ExercisePlan::ofEveryKind().kinds) {
        std::set<QByteArray> different;
        for (std::uint64_t seed = 0; seed < 25; ++seed) {
            CAPTURE(wordFor(kind), seed);
            const Exercise exercise = makeExercise(kind, seed);
            REQUIRE(accepted(exercise.answer) == workedByHand(exercise));
            CHECK_FALSE(exercise.answer.accepts({}));
            different.insert(formatScenario(exercise.scenario));
        }
        CHECK(different.size() == 25);
    }
}

TEST_CASE("A student's exercises never change, or homework that is out could not be marked") {
    const Homework homework{"00000000000000ff", {}, ExercisePlan::ofEveryKind()};
    QCryptographicHash digest(QCryptographicHash::Md5);
    for (int student = 0; student < 20; ++student) {
        for (std::size_t question = 0; question < homework.plan.count; ++question) {
            for (const std::string& part :
                 accepted(homework.exercise("s" + std::to_string(student), question).answer)) {
                digest.addData(QByteArrayView(part));
            }
        }
    }
    CHECK(digest.result().toHex() == "d7a6c871e49e01df1c0a6d7f321f0006");
}

TEST_CASE("A name gives the same exercises however it is typed, and others under another homework") {
    const Homework homework{"1", {}, {{ExerciseKind::Join}, 2}};
    const Scenario own = homework.exercise("José Ruiz", 0).scenario;
    CHECK(homework.exercise(tidyStudentName(QString::fromUtf8("  JOSE\u0301\u00A0 ruiz ")), 0).scenario ==
          own);
    CHECK(homework.exercise("José Ruiz", 1).scenario != own);
    CHECK(homework.exercise("Jose Ruis", 0).scenario != own);
    CHECK(Homework{"2", {}, homework.plan}.exercise("José Ruiz", 0).scenario != own);
}

} // namespace ringlab::test
