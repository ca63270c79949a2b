#include "ui/document/workspace.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/traffic/simulation.h"

#include <QGuiApplication>

#include <utility>

namespace ringlab {

using std::chrono::milliseconds;

Workspace::Workspace(const Scenario& scenario) {
    scenes_ = maker_.scenes(0);
    connect(&document_, &Document::changed, this, &Workspace::evaluate);
    connect(&document_, &Document::replaced, this, [this] {
        view_ = {};
        withhold(false);
        Q_EMIT viewChanged();
    });
    connect(&playback_, &Playback::nextStepDue, this, [this] {
        // An open dialog is about the step on show.
        if (QGuiApplication::modalWindow() == nullptr) {
            playsOn_ = true;
            showStep(document_.step() + 1, Motion::Animated);
        }
    });
    connect(&worker_, &BackgroundWorker::failed, this, &Workspace::message);
    // Long enough for the first frame to have both cores.
    comparisonTimer_.setInterval(150);
    comparisonTimer_.setSingleShot(true);
    connect(&comparisonTimer_, &QTimer::timeout, this, &Workspace::evaluateComparison);
    document_.replace(scenario);
}

void Workspace::evaluate(Motion motion) {
    playback_.setContinues(std::exchange(playsOn_, false) &&
                           document_.step() < document_.scenario().steps.size());
    comparisonTimer_.stop();
    highlight(noNode);
    select(selection());
    const bool wasStale = std::exchange(stale_, true);
    worker_.start(
        [this, draft = document_.draft(), motion](const Cancellation& cancellation) {
            maker_.follow(draft.scenario);
            return [this, scenes = maker_.scenes(draft.step, cancellation, Urgency::Urgent), motion] {
                showScenes(scenes, motion);
            };
        },
        milliseconds(wasStale ? 0 : 30));
    if (stale_) {
        playback_.pauseAt(playback_.time());
        Q_EMIT staleChanged();
    }
}

void Workspace::showScenes(std::vector<ScenePointer> scenes, Motion motion) {
    const std::size_t step = scenes.front()->transition.number;
    const bool isSameStep = step == scenes_.front()->transition.number;
    const bool moves = hasMotion(document_.scenario(), step);
    const Annotation& annotation = scenes.front()->annotation;
    // The outcome of a step that is left for a detour is still a secret on the way back.
    const bool isDetour = !document_.scenario().setAside.empty();
    if (isDetour && isWithheld() && !unanswered_) {
        unanswered_ = scenes_.front()->transition.number;
    }
    const bool staysSecret =
        (isSameStep && isWithheld()) || (!isDetour && std::exchange(unanswered_, {}) == step);
    const bool asks = !annotation.question.isEmpty() || (hidesAnswers_ && moves);
    goesByBeats_ = std::exchange(wantsBeats_, false) && !asks && hasBeats(scenes.front()->transition) &&
                   !scenes.front()->transition.isCollapse();
    const bool withholds = motion == Motion::Animated ? asks || goesByBeats_ : staysSecret;
    if (annotation.find != scenes_.front()->annotation.find) {
        findKey(annotation.find);
    }
    scenes_ = std::move(scenes);
    stale_ = false;
    highlighted_ = noNode;
    withhold(withholds);
    playback_.setLingers(scenes_.front()->transition.traffic() != nullptr &&
                         !scenes_.front()->transition.isCollapse());
    if (motion == Motion::Animated && !presenting_ && !hasScript() && pendingCollapse()) {
        playback_.setContinues(true);
    }
    Q_EMIT sceneChanged(motion);
    Q_EMIT staleChanged();
    if (motion == Motion::Animated && moves) {
        playback_.play(0, goesByBeats_ ? Beats::ends.front() : 1);
    } else {
        playback_.pauseAt(1);
    }
    evaluateHistory();
}

void Workspace::withhold(bool withholds) {
    veiled_.clear();
    for (const ScenePointer& scene : withholds ? scenes_ : std::vector<ScenePointer>()) {
        PlayedStep still =
            stillTransition(scene->transition.before, std::max<std::size_t>(scene->transition.number, 1) - 1);
        const std::vector<TrafficPointer>& recent = scene->transition.recentTraffic;
        still.recentTraffic.assign(recent.begin(), recent.end() - (recent.empty() ? 0 : 1));
        Scene before(std::move(still));
        before.title = scene->title;
        before.standsIn = true;
        before.caption.event = Text::tr("Next: %1").arg(scene->caption.event);
        before.annotation = scene->annotation;
        veiled_.push_back(std::make_shared<const Scene>(std::move(before)));
    }
    playback_.setLimit(withholds ? Beats::ends[goesByBeats_ ? 1 : 0] : 1);
}

void Workspace::reveal() {
    if (!isWithheld() || stale_) {
        return;
    }
    withhold(false);
    Q_EMIT sceneChanged(Motion::Still);
    if (hasMotion(document_.scenario(), document_.step())) {
        playback_.play(playback_.target());
    } else {
        playback_.pauseAt(1);
    }
    evaluateHistory();
}

bool Workspace::hasScript() const {
    const Scenario& scenario = document_.scenario();
    return !scenario.script.empty() || std::ranges::any_of(scenario.setAside, [](const Scenario& original) {
        return !original.script.empty();
    });
}

void Workspace::setHidesAnswers(bool hides) {
    hidesAnswers_ = hides;
    if (!hides) {
        reveal();
    }
    if (!stale_) {
        evaluateHistory();
    }
}

void Workspace::setPresenting(bool presenting) {
    presenting_ = presenting;
    if (goesByBeats_) {
        reveal();
    }
    Q_EMIT presentationChanged();
}

void Workspace::enlargeType(int notches) {
    typeNotches_ = std::clamp(typeNotches_ + notches, 0, 5);
    Q_EMIT presentationChanged();
}

double Workspace::typeScale(int windowHeight) const {
    return presenting_ ? windowHeight / 760.0 * (1 + 0.09 * typeNotches_) : 1;
}

void Workspace::reword(const std::function<void()>& change) {
    worker_.stop();
    QThreadPool::globalInstance()->waitForDone();
    change();
    evaluate(Motion::Still);
}

Onward Workspace::onward() const {
    const Scenario& scenario = document_.scenario();
    return isWithheld()                                                              ? Onward::Answer
           : stale_ || document_.step() < scenario.steps.size() || pendingCollapse() ? Onward::NextStep
           : hasScript() && !scenario.setAside.empty()                               ? Onward::WayBack
                                                                                     : Onward::End;
}

void Workspace::forward() {
    if (isWithheld() && goesByBeats_ && playback_.target() < Beats::ends[1]) {
        playback_.play(playback_.target());
    } else if (isWithheld()) {
        reveal();
    } else {
        wantsBeats_ = presenting_ && document_.step() < document_.scenario().steps.size();
        showStep(document_.step() + 1, Motion::Animated);
    }
}

void Workspace::back() {
    if (goesByBeats_ && presenting_ && !stale_ && playback_.target() > Beats::ends.front()) {
        const double beat = Beats::ends[isWithheld() ? 0 : 1];
        withhold(true);
        Q_EMIT sceneChanged(Motion::Still);
        playback_.pauseAt(beat);
    } else if (document_.step() > 0) {
        showStep(document_.step() - 1, Motion::Still);
    }
}

void Workspace::activatePane(std::size_t pane) {
    if (std::exchange(activePane_, pane) != pane) {
        Q_EMIT activePaneChanged();
    }
}

void Workspace::evaluateComparison() {
    worker_.start(
        [this, step = document_.step()](const Cancellation& cancellation) {
            return [this, scenes = maker_.scenes(step, cancellation)] {
                scenes_ = scenes;
                Q_EMIT sceneChanged(Motion::Still);
                evaluateHistory();
            };
        },
        milliseconds(0));
}

void Workspace::evaluateHistory() {
    history_.reset();
    if (std::ranges::any_of(scenes_,
                            [](const ScenePointer& one) { return one->transition.awaitsComparison; })) {
        comparisonTimer_.start();
    }
    if (isComparing() || hasScript() || document_.cluster().traits().hasTraffic) {
        return;
    }
    // On a ring this large, a drag has no time to spare for the other steps.
    constexpr std::size_t mostLiveEntries = 100'000;
    if (document_.isDragging() && scene()->after().placement->entryCount() > mostLiveEntries) {
        Q_EMIT historyChanged();
        return;
    }
    const std::size_t current = scene()->transition.number;
    worker_.start(
        [this, step = current, lastShown = hidesAnswers_ ? current : document_.scenario().steps.size()](
            const Cancellation& cancellation) {
            return
                [this, history = loadHistoryAround(maker_.replays().front(), step, lastShown, cancellation)] {
                    history_ = history;
                    Q_EMIT historyChanged();
                };
        },
        milliseconds(4));
    if (!history_) {
        Q_EMIT historyChanged();
    }
}

Frame Workspace::frame() const {
    return {.theme = theme_, .time = playback_.time(), .highlighted = highlighted_, .selected = selection()};
}

void Workspace::setTheme(const Theme& theme) {
    theme_ = &theme;
    Q_EMIT themeChanged();
}

void Workspace::select(std::vector<NodeId> nodes) {
    std::erase_if(nodes, [this](NodeId node) { return !document_.cluster().isMember(node); });
    std::ranges::sort(nodes);
    if (nodes != view_.featured) {
        view_.featured = std::move(nodes);
        Q_EMIT viewChanged();
    }
}

void Workspace::pick(NodeId node, bool extend) {
    std::vector<NodeId> nodes = extend ? selection() : std::vector<NodeId>();
    if (std::erase(nodes, node) == 0) {
        nodes.push_back(node);
    }
    select(std::move(nodes));
}

void Workspace::highlight(NodeId node) {
    if (std::exchange(highlighted_, node) != node) {
        Q_EMIT highlightChanged();
    }
}

void Workspace::findKey(std::optional<std::string> name) {
    if (name != view_.foundKey) {
        view_.foundKey = std::move(name);
        Q_EMIT viewChanged();
    }
}

void Workspace::setZoom(Zoom zoom) {
    if (std::exchange(view_.zoom, zoom) != zoom) {
        Q_EMIT viewChanged();
    }
}

void Workspace::togglePlaying() {
    const bool hasNext = document_.step() < document_.scenario().steps.size() || pendingCollapse();
    if (playback_.isPlaying()) {
        playback_.pauseAt(playback_.time());
    } else if (isWithheld()) {
        reveal();
    } else if (playback_.time() < 1) {
        playback_.play(playback_.time());
    } else if (hasNext && hasScript()) {
        // A lesson goes at the teacher's pace.
        forward();
    } else if (hasNext) {
        Q_EMIT playback_.nextStepDue();
    } else {
        replayStep();
    }
}

void Workspace::replayStep() {
    if (document_.step() == 0 && !document_.cluster().traits().hasTraffic) {
        Q_EMIT message(
            Text::tr("The start has nothing to play. Add, fail or remove a database to make a step."));
        return;
    }
    playback_.setContinues(false);
    playback_.play(0);
}

std::optional<Step> Workspace::pendingCollapse() const {
    const PlayedStep& shown = scenes_.front()->transition;
    const bool isAtEnd = !stale_ && shown.number == document_.scenario().steps.size() &&
                         document_.scenario().history.size() + shown.number < limits::steps;
    return isAtEnd && !isComparing() && shown.traffic() != nullptr
               ? overloadStep(*shown.after->cluster, *shown.traffic())
               : std::nullopt;
}

void Workspace::showStep(std::size_t step, Motion motion) {
    if (step <= document_.scenario().steps.size()) {
        document_.goTo(step, motion);
    } else if (const std::optional<Step> collapse = pendingCollapse()) {
        document_.addStep(*collapse);
    } else {
        playback_.pauseAt(1);
    }
}

} // namespace ringlab
