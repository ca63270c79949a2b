#pragma once

#include <QElapsedTimer>
#include <QObject>

namespace ringlab {

/// The clock of a step's animation. It ticks only while playing.
class Playback : public QObject {
    Q_OBJECT

public:
    /// From 0, before the step, to 1, after it.
    double time() const { return std::min(time_, target_); }
    /// Where it is going, or has stopped.
    double target() const { return target_; }
    bool isPlaying() const { return isPlaying_; }

    double speed() const { return speed_; }
    void setSpeed(double speed) { speed_ = speed; }
    /// The last beat takes longer while there are requests to watch in it.
    void setLingers(bool lingers) { lingers_ = lingers; }
    /// With reduced motion, playing goes straight to its target.
    bool hasReducedMotion() const { return reducedMotion_; }
    void setReducedMotion(bool reduced) { reducedMotion_ = reduced; }
    /// With more steps to come, the last frame is held for a moment and then nextStepDue() is sent.
    bool continues() const { return continues_; }
    void setContinues(bool continues) { continues_ = continues; }
    /// No time is later than this, until it is raised again.
    void setLimit(double limit) { limit_ = limit; }

    void play(double from, double to = 1);
    void pauseAt(double time);

Q_SIGNALS:
    void changed();
    void nextStepDue();

private:
    void awaitFrame();
    void tick();

    double time_ = 1;
    double target_ = 1;
    double limit_ = 1;
    double speed_ = 1;
    bool reducedMotion_ = false;
    bool continues_ = false;
    bool lingers_ = false;
    bool isPlaying_ = false;
    bool awaitsFrame_ = false;
    QElapsedTimer sinceTick_;
};

} // namespace ringlab
