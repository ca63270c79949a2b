#include "ui/document/evaluator.h"

#include <algorithm>

namespace ringlab {

using std::chrono::milliseconds;

Evaluator::Evaluator(const Document& document) : document_(document) {
    scenes_ = maker_.scenes(0);
    // Long enough for the first frame to have both cores.
    comparisonTimer_.setInterval(150);
    comparisonTimer_.setSingleShot(true);
    connect(&comparisonTimer_, &QTimer::timeout, this, &Evaluator::evaluateComparison);
    connect(&worker_, &BackgroundWorker::failed, this, [this](const QString& cause) {
        failure_ = cause;
        Q_EMIT staleChanged();
    });
}

void Evaluator::evaluate(Motion motion) {
    comparisonTimer_.stop();
    failure_.clear();
    const bool wasStale = std::exchange(stale_, true);
    worker_.start(
        [this, draft = document_.draft(), motion](const Cancellation& cancellation) {
            maker_.follow(draft.scenario);
            return [this, scenes = maker_.scenes(draft.step, cancellation, Urgency::Urgent), motion] {
                scenes_ = scenes;
                stale_ = false;
                Q_EMIT arrived(motion);
                Q_EMIT staleChanged();
            };
        },
        milliseconds(wasStale ? 0 : 30));
    if (stale_) {
        Q_EMIT staleChanged();
    }
}

void Evaluator::evaluateComparison() {
    worker_.start(
        [this, step = document_.step()](const Cancellation& cancellation) {
            return [this, scenes = maker_.scenes(step, cancellation)] {
                scenes_ = scenes;
                Q_EMIT completed();
            };
        },
        milliseconds(0));
}

void Evaluator::evaluateRest(std::size_t lastShown) {
    if (stale_) {
        return;
    }
    history_.reset();
    if (std::ranges::any_of(scenes_,
                            [](const ScenePointer& one) { return one->transition.awaitsComparison; })) {
        comparisonTimer_.start();
    }
    if (scenes_.size() > 1 || document_.hasScript() || document_.cluster().traits().hasTraffic) {
        return;
    }
    // On a ring this large, a drag has no time to spare for the other steps.
    constexpr std::size_t mostLiveEntries = 100'000;
    if (!document_.isDragging() || scenes_.front()->after().placement->entryCount() <= mostLiveEntries) {
        worker_.start(
            [this, scene = scenes_.front(), lastShown](const Cancellation& cancellation) {
                return [this, history = loadHistoryAround(maker_.replays().front(), *scene, lastShown,
                                                          cancellation)] {
                    history_ = history;
                    Q_EMIT historyChanged();
                };
            },
            milliseconds(4));
    }
    if (!history_) {
        Q_EMIT historyChanged();
    }
}

void Evaluator::reword(const std::function<void()>& change) {
    worker_.stop();
    Lane::forPainting().waitUntilIdle();
    change();
    evaluate(Motion::Still);
}

} // namespace ringlab
