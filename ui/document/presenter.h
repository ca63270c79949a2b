#pragma once

#include "ui/document/document.h"

#include <cstddef>
#include <optional>

namespace ringlab {

/// What the class may see of the step on show. It is a plain value, which the functions below turn into the
/// next.
struct Presenter {
    bool isPresenting = false;
    /// Withholds the outcome of every step, not only of those with a question.
    bool hidesAnswers = false;
    std::size_t step = 0;
    /// The step has been shown, but its outcome waits for the class to guess.
    bool isWithheld = false;
    /// Whether the step on show, and the next to arrive, stop after each beat. The outcome comes with the
    /// last.
    bool goesByBeats = false;
    bool wantsBeats = false;
    /// A withheld step that was left for a detour, and is still a secret on the way back.
    std::optional<std::size_t> unanswered;

    /// The step's animation may run to this time and no further.
    double timeLimit() const;
};

/// A step whose scene has been computed.
struct Arrival {
    std::size_t step = 0;
    Motion motion = Motion::Still;
    bool moves = false;
    bool hasBeats = false;
    bool hasQuestion = false;
    bool isDetour = false;
};

Presenter afterArrival(Presenter presenter, const Arrival& arrival);

enum class Press { Forward, Back };
enum class Cue { NextBeat, Reveal, NextStep, FirstBeat, SecondBeat, PreviousStep };

struct Turn {
    Presenter presenter;
    /// What the window has to do.
    Cue cue;
};

/// The time is where the step's animation has stopped, or is going to.
Turn afterPress(Presenter presenter, Press press, double time);

} // namespace ringlab
