#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace ringlab {

/// The clock of a step's animation. It ticks only while playing.
class Playback : public QObject {
    Q_OBJECT

public:
    Playback();

    /// From 0, before the step, to 1, after it.
    double time() const { return std::min(time_, 1.0); }
    bool isPlaying() const { return ticker_.isActive(); }

    void setSpeed(double speed) { speed_ = speed; }
    /// With more steps to come, the last frame is held for a moment and then nextStepDue() is sent.
    void setContinues(bool continues) { continues_ = continues; }

    void playFrom(double time);
    void pauseAt(double time);

Q_SIGNALS:
    void changed();
    void nextStepDue();

private:
    void tick();

    double time_ = 1;
    double speed_ = 1;
    bool continues_ = false;
    QTimer ticker_;
    QElapsedTimer sinceTick_;
};

} // namespace ringlab
