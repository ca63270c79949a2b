#include "ui/document/playback.h"

namespace ringlab {
namespace {

constexpr double stepMilliseconds = 2800;
constexpr double endOfHold = 1.45;

} // namespace

Playback::Playback() {
    ticker_.setTimerType(Qt::PreciseTimer);
    ticker_.setInterval(16);
    connect(&ticker_, &QTimer::timeout, this, &Playback::tick);
}

void Playback::playFrom(double time) {
    time_ = time;
    sinceTick_.start();
    ticker_.start();
    Q_EMIT changed();
}

void Playback::pauseAt(double time) {
    time_ = time;
    ticker_.stop();
    Q_EMIT changed();
}

void Playback::tick() {
    const bool wasHolding = time_ >= 1;
    time_ += speed_ * static_cast<double>(sinceTick_.restart()) / stepMilliseconds;
    if (time_ >= (continues_ ? endOfHold : 1)) {
        pauseAt(1);
        if (continues_) {
            Q_EMIT nextStepDue();
        }
    } else if (!wasHolding) {
        Q_EMIT changed();
    }
}

} // namespace ringlab
