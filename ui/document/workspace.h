#pragma once

#include "ui/charts/load_history.h"
#include "ui/document/background_worker.h"
#include "ui/document/document.h"
#include "ui/document/playback.h"
#include "ui/picture/picture.h"
#include "ui/picture/scene_maker.h"

namespace ringlab {

/// What comes after the step on show. The way back leads from a detour to its script.
enum class Onward { Answer, NextStep, WayBack, End };

/// What one window shows: the document, the scene computed from it, the clock and the user's attention.
/// Panels observe this and never each other.
class Workspace : public QObject {
    Q_OBJECT

public:
    explicit Workspace(const Scenario& scenario);

    Document& document() { return document_; }
    Playback& playback() { return playback_; }

    /// One for each pane of a comparison, or just one. While isStale(), they belong to an earlier edit.
    const std::vector<ScenePointer>& pictureScenes() const { return scenes_; }
    /// The same, except that while an outcome is withheld they show the state before it.
    const std::vector<ScenePointer>& scenes() const { return isWithheld() ? veiled_ : scenes_; }
    bool isComparing() const { return scenes_.size() > 1; }
    /// The pane that the list and "Find a key" describe.
    std::size_t activePane() const { return std::min(activePane_, scenes_.size() - 1); }
    void activatePane(std::size_t pane);
    const ScenePointer& scene() const { return scenes()[activePane()]; }
    bool isStale() const { return stale_; }
    /// From 0 to 1, of the work on newer scenes.
    double progress() const { return worker_.progress(); }
    /// Arrives after the scene.
    const std::optional<LoadHistory>& history() const { return history_; }
    Frame frame() const;

    const Theme& theme() const { return *theme_; }
    void setTheme(const Theme& theme);

    /// Members of the document's cluster, ascending.
    const std::vector<NodeId>& selection() const { return view_.featured; }
    void select(std::vector<NodeId> nodes);
    /// Selects one node, or with "extend" adds it to the selection or takes it out.
    void pick(NodeId node, bool extend);
    void highlight(NodeId node);

    const PictureOptions& view() const { return view_; }
    void findKey(std::optional<std::string> name);
    void setZoom(Zoom zoom);

    /// Whether a change of settings becomes a step of its own, instead of applying to the steps so far.
    bool settingsMakeSteps() const { return settingsMakeSteps_; }
    void setSettingsMakeSteps(bool makeSteps) { settingsMakeSteps_ = makeSteps; }

    bool hasScript() const;
    /// The step has been shown, but its outcome waits for the class to guess.
    bool isWithheld() const { return !veiled_.empty(); }
    /// Withholds the outcome of every step, not only of those with a question.
    void setHidesAnswers(bool hides);
    bool hidesAnswers() const { return hidesAnswers_; }
    void reveal();

    bool isPresenting() const { return presenting_; }
    void setPresenting(bool presenting);
    void enlargeType(int notches);
    /// How much larger than usual the type is, in a window of this height.
    double typeScale(int windowHeight) const;

    /// Stops background work, lets change() switch the language, and words the scenes again.
    void reword(const std::function<void()>& change);

    Onward onward() const;
    /// A step at a time or, while presenting, a beat at a time.
    void forward();
    void back();
    void togglePlaying();
    void replayStep();
    /// One past the last step, any overloaded databases fail.
    void showStep(std::size_t step, Motion motion);
    std::optional<Step> pendingCollapse() const;

Q_SIGNALS:
    void sceneChanged(ringlab::Motion motion);
    void activePaneChanged();
    void presentationChanged();
    void staleChanged();
    void historyChanged();
    void themeChanged();
    /// The selection, the found key or the zoom.
    void viewChanged();
    void highlightChanged();
    /// Something to tell the user in passing.
    void message(const QString& text);

private:
    void evaluate(Motion motion);
    void showScenes(std::vector<ScenePointer> scenes, Motion motion);
    void withhold(bool withholds);
    void evaluateComparison();
    void evaluateHistory();

    Document document_;
    Playback playback_;
    std::vector<ScenePointer> scenes_;
    std::vector<ScenePointer> veiled_;
    bool settingsMakeSteps_ = false;
    bool hidesAnswers_ = false;
    std::optional<std::size_t> unanswered_;
    bool presenting_ = false;
    /// Whether the step on show, and the one being computed, stop after each beat. The outcome comes with the
    /// last.
    bool goesByBeats_ = false;
    bool wantsBeats_ = false;
    int typeNotches_ = 1;
    std::size_t activePane_ = 0;
    std::optional<LoadHistory> history_;
    QTimer comparisonTimer_;
    bool stale_ = false;
    /// Whether playing goes on into the next step.
    bool playsOn_ = false;
    const Theme* theme_ = &Theme::light();
    PictureOptions view_;
    NodeId highlighted_ = noNode;
    /// Used only by the worker's jobs, and declared first so that it outlives them.
    SceneMaker maker_;
    BackgroundWorker worker_;
};

} // namespace ringlab
