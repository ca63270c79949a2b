#include "ui/document/playback.h"

#include "ui/picture/frame.h"
#include "ui/platform/platform.h"

#include <utility>

namespace ringlab {
namespace {

constexpr double stepMilliseconds = 2800;
constexpr double endOfHold = 1.45;

} // namespace

void Playback::awaitFrame() {
    if (!std::exchange(awaitsFrame_, true)) {
        platform().awaitFrame(this, [this] {
            awaitsFrame_ = false;
            if (isPlaying_) {
                awaitFrame();
                tick();
            }
        });
    }
}

void Playback::play(double from, double to) {
    target_ = std::min(to, limit_);
    time_ = reducedMotion_ ? target_ : from;
    sinceTick_.start();
    isPlaying_ = true;
    awaitFrame();
    Q_EMIT changed();
}

void Playback::pauseAt(double time) {
    time_ = target_ = std::min(time, limit_);
    isPlaying_ = false;
    Q_EMIT changed();
}

void Playback::tick() {
    const bool wasHolding = time_ >= target_;
    const bool continues = continues_ && target_ == 1;
    // With no animation to watch, the hold must last as long as one.
    const double pace = reducedMotion_                                    ? (endOfHold - 1) / endOfHold
                        : lingers_ && time_ > Beats::ends[1] && time_ < 1 ? 0.35
                                                                          : 1;
    time_ += pace * speed_ * static_cast<double>(sinceTick_.restart()) / stepMilliseconds;
    if (time_ >= (continues ? endOfHold : target_)) {
        pauseAt(target_);
        if (continues) {
            Q_EMIT nextStepDue();
        }
    } else if (!wasHolding) {
        Q_EMIT changed();
    }
}

} // namespace ringlab
