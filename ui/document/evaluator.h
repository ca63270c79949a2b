#pragma once

#include "ui/charts/load_history.h"
#include "ui/document/background_worker.h"
#include "ui/document/document.h"
#include "ui/picture/scene_maker.h"

#include <QTimer>

namespace ringlab {

/// Computes the scenes of the document's step in the background, and afterwards what can wait.
class Evaluator : public QObject {
    Q_OBJECT

public:
    explicit Evaluator(const Document& document);

    /// One for each pane of a comparison, or just one. While isStale(), they belong to an earlier edit.
    const std::vector<ScenePointer>& scenes() const { return scenes_; }
    bool isStale() const { return stale_; }
    /// Why the scenes will stay stale until the next change, if they will.
    const QString& failure() const { return failure_; }
    const std::optional<LoadHistory>& history() const { return history_; }
    void evaluate(Motion motion);
    /// What the scenes left out, and the loads of the steps up to the last that the class may see.
    void evaluateRest(std::size_t lastShown);
    /// Stops background work, lets change() switch the language, and words the scenes again.
    void reword(const std::function<void()>& change);

    /// The maker remembers what it has computed. It is only for jobs that take turns with the worker's.
    SceneMaker& maker() { return maker_; }
    const BackgroundWorker& worker() const { return worker_; }

Q_SIGNALS:
    void arrived(ringlab::Motion motion);
    /// The same scenes, with the figures that they had left out.
    void completed();
    void staleChanged();
    void historyChanged();

private:
    void evaluateComparison();

    const Document& document_;
    std::vector<ScenePointer> scenes_;
    bool stale_ = false;
    QString failure_;
    std::optional<LoadHistory> history_;
    QTimer comparisonTimer_;
    /// Declared first, so that it outlives the worker's jobs.
    SceneMaker maker_;
    BackgroundWorker worker_;
};

} // namespace ringlab
