#pragma once

#include "core/ledger/transition.h"
#include "core/model/response.h"
#include "core/model/vocabulary.h"

namespace ringlab {

/// A kind's number goes into its dice, so new kinds come last.
enum class ExerciseKind {
    Owner,
    Join,
    Failure,
    Copies,
    NewToken,
    Modulo,
    VirtualNodes,
    Quorum,
    Finger,
    Route,
    Ranges
};

constexpr auto wordsFor(ExerciseKind) {
    return std::to_array<Word<ExerciseKind>>({{ExerciseKind::Owner, "owner"},
                                              {ExerciseKind::Join, "join"},
                                              {ExerciseKind::Failure, "failure"},
                                              {ExerciseKind::Copies, "copies"},
                                              {ExerciseKind::NewToken, "new-position"},
                                              {ExerciseKind::Modulo, "modulo"},
                                              {ExerciseKind::VirtualNodes, "virtual-nodes"},
                                              {ExerciseKind::Quorum, "quorums"},
                                              {ExerciseKind::Finger, "fingers"},
                                              {ExerciseKind::Route, "routes"},
                                              {ExerciseKind::Ranges, "ranges"}});
}

/// A question on a small cluster that can be worked by hand.
struct Exercise {
    ExerciseKind kind = ExerciseKind::Owner;
    Scenario scenario;
    /// The scenario's last step, or its start. For NewToken, the step adds a token at the best place.
    Transition outcome;
    /// What is asked about: a key, the database that a lookup starts from, a range query, or a database that
    /// is marked.
    Annotation subject;
    /// For Finger: the row of the table, from 0.
    std::size_t row = 0;
    AnswerKey answer;

    /// The databases or keys that a student picks from.
    std::vector<std::string> options() const;
};

/// The same kind and seed give the same exercise on every system and in every version, since answers are
/// marked by making it again.
Exercise makeExercise(ExerciseKind kind, std::uint64_t seed);

/// What a set of exercises is made of. The kinds take turns.
struct ExercisePlan {
    std::vector<ExerciseKind> kinds{ExerciseKind::Owner, ExerciseKind::Join, ExerciseKind::Failure,
                                    ExerciseKind::Copies, ExerciseKind::NewToken};
    std::size_t count = 5;

    static ExercisePlan ofEveryKind();
    ExerciseKind kindOf(std::size_t question) const { return kinds[question % kinds.size()]; }
    Exercise exercise(std::uint64_t set, std::size_t question) const {
        return makeExercise(kindOf(question), set + (std::uint64_t{question / kinds.size()} << 32));
    }
    bool operator==(const ExercisePlan&) const = default;
};

/// Refuses no kinds, and too few questions to have one of each.
ExercisePlan checkedPlan(std::vector<ExerciseKind> kinds, std::size_t count);

} // namespace ringlab
