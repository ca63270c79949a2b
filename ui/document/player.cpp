#include "ui/document/player.h"

#include "core/base/limits.h"
#include "core/base/text.h"

#include <QGuiApplication>

#include <algorithm>

namespace ringlab {

namespace {

/// The state before a scene's step, under a caption that says what comes next.
ScenePointer veil(const ScenePointer& scene) {
    PlayedStep still =
        stillTransition(scene->transition.before, std::max<std::size_t>(scene->transition.number, 1) - 1);
    const std::vector<TrafficPointer>& recent = scene->transition.recentTraffic;
    still.recentTraffic.assign(recent.begin(), recent.end() - (recent.empty() ? 0 : 1));
    Scene before(std::move(still));
    before.title = scene->title;
    before.standsIn = true;
    before.caption.event = Text::tr("Next: %1").arg(scene->caption.event);
    before.annotation = scene->annotation;
    return std::make_shared<const Scene>(std::move(before));
}

} // namespace

Player::Player(Document& document, Evaluator& evaluator, Playback& playback, Attention& attention)
    : document_(document), evaluator_(evaluator), playback_(playback), attention_(attention) {
    connect(&document, &Document::changed, this, [this](Motion motion) {
        playback_.setContinues(std::exchange(playsOn_, false) &&
                               document_.step() < document_.scenario().steps.size());
        evaluator_.evaluate(motion);
        if (evaluator_.isStale()) {
            playback_.pauseAt(playback_.time());
        }
    });
    connect(&document, &Document::replaced, this, [this] {
        become({.isPresenting = presenter_.isPresenting, .hidesAnswers = presenter_.hidesAnswers});
    });
    connect(&attention, &Attention::viewChanged, this, [this] {
        if (hopping_ != std::pair(attention_.foundKey(), attention_.selection())) {
            showHops(Motion::Animated);
        }
    });
    connect(&evaluator, &Evaluator::arrived, this, &Player::showArrival);
    connect(&evaluator, &Evaluator::completed, this, [this] {
        Q_EMIT sceneChanged(Motion::Still);
        evaluateRest();
    });
    connect(&playback, &Playback::nextStepDue, this, [this] {
        // An open dialog is about the step on show.
        if (QGuiApplication::modalWindow() == nullptr) {
            playsOn_ = true;
            showStep(document_.step() + 1, Motion::Animated);
        }
    });
}

void Player::showArrival(Motion motion) {
    const ScenePointer scene = evaluator_.scenes().front();
    const PlayedStep& step = scene->transition;
    become(afterArrival(presenter_, {.step = step.number,
                                     .motion = motion,
                                     .moves = hasMotion(document_.scenario(), step.number),
                                     .hasBeats = hasBeats(step) && !step.isCollapse(),
                                     .hasQuestion = !scene->annotation.question.isEmpty(),
                                     .isDetour = !document_.scenario().setAside.empty()}));
    playback_.setLingers(step.traffic() != nullptr && !step.isCollapse());
    if (motion == Motion::Animated && !presenter_.isPresenting && !document_.hasScript() &&
        pendingCollapse()) {
        playback_.setContinues(true);
    }
    Q_EMIT sceneChanged(motion);
    attention_.highlight(noNode);
    if (std::exchange(scriptedKey_, scene->annotation.find) != scene->annotation.find) {
        attention_.findKey(scriptedKey_);
    }
    showHops(motion);
    if (motion == Motion::Animated) {
        playOn(0, presenter_.goesByBeats ? Beats::ends.front() : 1);
    } else {
        playback_.pauseAt(1);
    }
    evaluateRest();
}

void Player::become(const Presenter& presenter) {
    presenter_ = presenter;
    veiled_.clear();
    if (presenter.isWithheld) {
        std::ranges::transform(evaluator_.scenes(), std::back_inserter(veiled_), veil);
    }
    playback_.setLimit(presenter.timeLimit());
}

void Player::playOn(double from, double to) {
    if (hasMotion(document_.scenario(), document_.step())) {
        playback_.play(from, to);
    } else {
        playback_.pauseAt(1);
    }
}

void Player::evaluateRest() {
    evaluator_.evaluateRest(presenter_.hidesAnswers ? document_.step() : document_.scenario().steps.size());
}

void Player::showHops(Motion motion) {
    hopping_ = {attention_.foundKey(), attention_.selection()};
    std::size_t hops = 0;
    for (const ScenePointer& scene : evaluator_.scenes()) {
        if (hopping_.first && scene->cluster().traits().hasFingers) {
            hops = std::max(hops,
                            scene->hopsTo(lookUp(scene->after(), *hopping_.first), hopping_.second).size());
        }
    }
    if (presenter_.isWithheld || motion == Motion::Still || hops == 0) {
        hops_.restAt(presenter_.isWithheld ? 0 : 1);
    } else {
        hops_.start(hops, playback_, presenter_.isPresenting);
    }
}

void Player::reveal() {
    if (!presenter_.isWithheld || evaluator_.isStale()) {
        return;
    }
    presenter_.isWithheld = false;
    become(presenter_);
    Q_EMIT sceneChanged(Motion::Still);
    showHops(Motion::Animated);
    playOn(playback_.target());
    evaluateRest();
}

void Player::setHidesAnswers(bool hides) {
    presenter_.hidesAnswers = hides;
    if (!hides) {
        reveal();
    }
    evaluateRest();
}

void Player::setPresenting(bool presenting) {
    presenter_.isPresenting = presenting;
    if (presenter_.goesByBeats) {
        reveal();
    }
    showHops(Motion::Still);
    Q_EMIT presentationChanged();
}

void Player::enlargeType(int notches) {
    typeNotches_ = std::clamp(typeNotches_ + notches, 0, 5);
    Q_EMIT presentationChanged();
}

double Player::typeScale(int windowHeight) const {
    return presenter_.isPresenting ? windowHeight / 760.0 * (1 + 0.09 * typeNotches_) : 1;
}

Onward Player::onward() const {
    const Scenario& scenario = document_.scenario();
    if (presenter_.isWithheld) {
        return Onward::Answer;
    }
    if (hops_.hasBeatsLeft() || evaluator_.isStale() || document_.step() < scenario.steps.size() ||
        pendingCollapse()) {
        return Onward::NextStep;
    }
    return document_.hasScript() && !scenario.setAside.empty() ? Onward::WayBack : Onward::End;
}

void Player::press(Press press) {
    if (press == Press::Forward && !presenter_.isWithheld && hops_.hasBeatsLeft()) {
        hops_.playNextBeat();
        return;
    }
    // The beats of a scene that is about to be replaced cannot be gone back to.
    const bool hasNoBeats = press == Press::Back && evaluator_.isStale();
    const auto [presenter, cue] = afterPress(presenter_, press, hasNoBeats ? 0 : playback_.target());
    switch (cue) {
    case Cue::NextBeat:
        playback_.play(playback_.target());
        break;
    case Cue::Reveal:
        reveal();
        break;
    case Cue::NextStep:
        presenter_.wantsBeats = presenter.wantsBeats && document_.step() < document_.scenario().steps.size();
        showStep(document_.step() + 1, Motion::Animated);
        break;
    case Cue::FirstBeat:
    case Cue::SecondBeat:
        become(presenter);
        Q_EMIT sceneChanged(Motion::Still);
        playback_.pauseAt(Beats::ends[cue == Cue::FirstBeat ? 0 : 1]);
        break;
    case Cue::PreviousStep:
        if (document_.step() > 0) {
            showStep(document_.step() - 1, Motion::Still);
        }
    }
}

void Player::togglePlaying() {
    const bool hasNext = document_.step() < document_.scenario().steps.size() || pendingCollapse();
    if (playback_.isPlaying()) {
        playback_.pauseAt(playback_.time());
    } else if (presenter_.isWithheld) {
        reveal();
    } else if (playback_.time() < 1) {
        playback_.play(playback_.time());
    } else if (hasNext && document_.hasScript()) {
        // A lesson goes at the teacher's pace.
        press(Press::Forward);
    } else if (hasNext) {
        Q_EMIT playback_.nextStepDue();
    } else {
        replayStep();
    }
}

void Player::replayStep() {
    showHops(Motion::Animated);
    if (document_.step() == 0 && !document_.cluster().traits().hasTraffic && !hops().isPlaying()) {
        Q_EMIT message(
            Text::tr("The start has nothing to play. Add, fail or remove a [database] to make a step."));
        return;
    }
    playback_.setContinues(false);
    playback_.play(0);
}

std::optional<Step> Player::pendingCollapse() const {
    const PlayedStep& shown = evaluator_.scenes().front()->transition;
    const Scenario& scenario = document_.scenario();
    const bool isAtEnd = !evaluator_.isStale() && shown.number == scenario.steps.size() &&
                         scenario.history.size() + shown.number < limits::steps;
    return isAtEnd && evaluator_.scenes().size() == 1 && shown.traffic() != nullptr
               ? overloadStep(*shown.after->cluster, *shown.traffic())
               : std::nullopt;
}

void Player::showStep(std::size_t step, Motion motion) {
    if (step <= document_.scenario().steps.size()) {
        document_.goTo(step, motion);
    } else if (const std::optional<Step> collapse = pendingCollapse()) {
        document_.addStep(*collapse);
    } else {
        playback_.pauseAt(1);
    }
}

} // namespace ringlab
