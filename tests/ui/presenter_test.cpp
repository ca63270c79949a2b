#include "tests/support/catch.h"
#include "ui/document/presenter.h"
#include "ui/picture/frame.h"

namespace ringlab::test {

TEST_CASE("While presenting, a step goes forward and back by beats, and its outcome comes last") {
    Turn turn = afterPress({.isPresenting = true}, Press::Forward, 1);
    CHECK(turn.cue == Cue::NextStep);
    const Presenter arrived = afterArrival(
        turn.presenter, {.step = 1, .motion = Motion::Animated, .moves = true, .hasBeats = true});
    CHECK(arrived.isWithheld);
    CHECK(arrived.timeLimit() == Beats::ends[1]);
    CHECK(afterPress(arrived, Press::Forward, Beats::ends[0]).cue == Cue::NextBeat);
    CHECK(afterPress(arrived, Press::Back, Beats::ends[0]).cue == Cue::PreviousStep);
    CHECK(afterPress(arrived, Press::Back, Beats::ends[1]).cue == Cue::FirstBeat);

    turn = afterPress(arrived, Press::Forward, Beats::ends[1]);
    CHECK(turn.cue == Cue::Reveal);
    CHECK(turn.presenter.timeLimit() == 1);
    turn = afterPress(turn.presenter, Press::Back, 1);
    CHECK(turn.cue == Cue::SecondBeat);
    CHECK(turn.presenter.isWithheld);
}

TEST_CASE("A question that is left for a detour is still unanswered on the way back") {
    Presenter presenter =
        afterArrival({}, {.step = 2, .motion = Motion::Animated, .moves = true, .hasQuestion = true});
    CHECK(presenter.timeLimit() == Beats::ends[0]);
    presenter =
        afterArrival(presenter, {.step = 3, .motion = Motion::Animated, .moves = true, .isDetour = true});
    CHECK_FALSE(presenter.isWithheld);
    CHECK(afterArrival(presenter, {.step = 2, .hasQuestion = true}).isWithheld);
    CHECK_FALSE(afterArrival(presenter, {.step = 1, .hasQuestion = true}).isWithheld);
}

} // namespace ringlab::test
