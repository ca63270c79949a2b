#include "ui/document/workspace.h"

#include "core/base/text.h"

#include <utility>

namespace ringlab {

using std::chrono::milliseconds;

Workspace::Workspace(const Scenario& scenario) {
    scenes_ = maker_.scenes(0);
    connect(&document_, &Document::changed, this, &Workspace::evaluate);
    connect(&document_, &Document::replaced, this, [this] {
        view_ = {};
        Q_EMIT viewChanged();
    });
    connect(&playback_, &Playback::nextStepDue, this, [this] {
        playsOn_ = true;
        document_.goTo(document_.step() + 1, Motion::Animated);
    });
    connect(&worker_, &BackgroundWorker::failed, this, &Workspace::message);
    document_.replace(scenario);
}

void Workspace::evaluate(Motion motion) {
    playback_.setContinues(std::exchange(playsOn_, false) &&
                           document_.step() < document_.scenario().steps.size());
    highlight(noNode);
    select(selection());
    const bool wasStale = std::exchange(stale_, true);
    worker_.start(
        [this, draft = document_.draft(), motion](const Cancellation& cancellation) {
            maker_.follow(draft.scenario);
            return [this, scenes = maker_.scenes(draft.step, cancellation), motion] {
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
    scenes_ = std::move(scenes);
    stale_ = false;
    history_.reset();
    highlighted_ = noNode;
    Q_EMIT sceneChanged(motion);
    Q_EMIT staleChanged();
    if (motion == Motion::Animated && scene()->transition.step) {
        playback_.playFrom(0);
    } else {
        playback_.pauseAt(1);
    }
    if (!isComparing()) {
        evaluateHistory();
    }
}

void Workspace::activatePane(std::size_t pane) {
    if (std::exchange(activePane_, pane) != pane) {
        Q_EMIT activePaneChanged();
    }
}

void Workspace::evaluateHistory() {
    worker_.start(
        [this, step = scene()->transition.number](const Cancellation& cancellation) {
            return [this, history = loadHistoryAround(maker_.replays().front(), step, cancellation)] {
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
    const bool hasNext = document_.step() < document_.scenario().steps.size();
    if (playback_.isPlaying()) {
        playback_.pauseAt(playback_.time());
    } else if (playback_.time() < 1) {
        playback_.playFrom(playback_.time());
    } else if (hasNext) {
        Q_EMIT playback_.nextStepDue();
    } else {
        replayStep();
    }
}

void Workspace::replayStep() {
    if (document_.step() == 0) {
        Q_EMIT message(
            Text::tr("The start has nothing to play. Add, fail or remove a database to make a step."));
        return;
    }
    playback_.setContinues(false);
    playback_.playFrom(0);
}

void Workspace::showStep(std::size_t step, Motion motion) {
    if (step <= document_.scenario().steps.size()) {
        document_.goTo(step, motion);
    } else {
        playback_.pauseAt(1);
    }
}

} // namespace ringlab
