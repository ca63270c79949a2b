#include "ui/document/presenter.h"

#include "ui/picture/frame.h"

#include <utility>

namespace ringlab {

double Presenter::timeLimit() const {
    return isWithheld ? Beats::ends[goesByBeats ? 1 : 0] : 1;
}

Presenter afterArrival(Presenter presenter, const Arrival& arrival) {
    if (arrival.isDetour && presenter.isWithheld && !presenter.unanswered) {
        presenter.unanswered = presenter.step;
    }
    const bool staysSecret = (arrival.step == presenter.step && presenter.isWithheld) ||
                             (!arrival.isDetour && std::exchange(presenter.unanswered, {}) == arrival.step);
    const bool asks = arrival.hasQuestion || (presenter.hidesAnswers && arrival.moves);
    presenter.step = arrival.step;
    presenter.goesByBeats = std::exchange(presenter.wantsBeats, false) && !asks && arrival.hasBeats;
    presenter.isWithheld = arrival.motion == Motion::Animated ? asks || presenter.goesByBeats : staysSecret;
    return presenter;
}

Turn afterPress(Presenter presenter, Press press, double time) {
    if (press == Press::Back) {
        if (!presenter.goesByBeats || !presenter.isPresenting || time <= Beats::ends[0]) {
            return {presenter, Cue::PreviousStep};
        }
        const bool wasWithheld = std::exchange(presenter.isWithheld, true);
        return {presenter, wasWithheld ? Cue::FirstBeat : Cue::SecondBeat};
    }
    if (!presenter.isWithheld) {
        presenter.wantsBeats = presenter.isPresenting;
        return {presenter, Cue::NextStep};
    }
    if (presenter.goesByBeats && time < Beats::ends[1]) {
        return {presenter, Cue::NextBeat};
    }
    presenter.isWithheld = false;
    return {presenter, Cue::Reveal};
}

} // namespace ringlab
