#pragma once

#include "ui/document/attention.h"
#include "ui/document/evaluator.h"
#include "ui/document/hop_clock.h"
#include "ui/document/playback.h"
#include "ui/document/presenter.h"

namespace ringlab {

/// What comes after the step on show. The way back leads from a detour to its script.
enum class Onward { Answer, NextStep, WayBack, End };

/// Moves through the steps and runs each one's animation, as far as the presenter lets the class see it.
class Player : public QObject {
    Q_OBJECT

public:
    Player(Document& document, Evaluator& evaluator, Playback& playback, Attention& attention);

    const Presenter& presenter() const { return presenter_; }
    /// The evaluator's, except that while an outcome is withheld they show the state before it.
    const std::vector<ScenePointer>& scenes() const {
        return presenter_.isWithheld ? veiled_ : evaluator_.scenes();
    }
    /// The clock of the found key's hops.
    const Playback& hops() const { return hops_.playback(); }

    void setHidesAnswers(bool hides);
    void setPresenting(bool presenting);
    void enlargeType(int notches);
    /// How much larger than usual the type is, in a window of this height.
    double typeScale(int windowHeight) const;

    Onward onward() const;
    /// A step at a time or, while presenting, a beat at a time.
    void press(Press press);
    void togglePlaying();
    void replayStep();
    /// One past the last step, any overloaded databases fail.
    void showStep(std::size_t step, Motion motion);
    std::optional<Step> pendingCollapse() const;

Q_SIGNALS:
    void sceneChanged(ringlab::Motion motion);
    void presentationChanged();
    void message(const QString& text);

private:
    void showArrival(Motion motion);
    void become(const Presenter& presenter);
    void reveal();
    void showHops(Motion motion);
    void playOn(double from, double to = 1);
    void evaluateRest();

    Document& document_;
    Evaluator& evaluator_;
    Playback& playback_;
    Attention& attention_;
    Presenter presenter_;
    std::vector<ScenePointer> veiled_;
    HopClock hops_;
    /// The key and the selection whose hops were last shown.
    std::pair<std::optional<std::string>, std::vector<NodeId>> hopping_;
    /// The key that the last scene's note asked to find.
    std::optional<std::string> scriptedKey_;
    /// Whether playing goes on into the next step.
    bool playsOn_ = false;
    int typeNotches_ = 1;
};

} // namespace ringlab
