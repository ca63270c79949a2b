#pragma once

#include "core/ledger/transition.h"

#include <set>

namespace ringlab {

enum class ExerciseKind { Owner, Join, Failure, Copies, NewToken };
inline constexpr int exerciseKindCount = 5;

/// A question on a ring of 100 positions that can be worked by hand.
struct Exercise {
    ExerciseKind kind = ExerciseKind::Owner;
    Scenario scenario;
    /// The scenario's last step, or its start. For NewToken, the step adds a token at the best place.
    Transition outcome;
    /// The key that is asked about, for Owner and Copies.
    std::string key;
    /// Node ids, or key ids for Join, all of which must be given. For NewToken: positions, any one of which
    /// is right.
    std::set<std::uint32_t> answer;

    bool isRight(const std::set<std::uint32_t>& given) const;
};

/// The same kind and seed give the same exercise on every system.
Exercise makeExercise(ExerciseKind kind, std::uint64_t seed);

} // namespace ringlab
