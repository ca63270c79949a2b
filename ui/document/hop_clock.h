#pragma once

#include "ui/document/playback.h"

#include <cmath>

namespace ringlab {

/// Plays a lookup's hops, a beat each, and then one more beat that shows the whole way.
class HopClock {
public:
    const Playback& playback() const { return playback_; }
    bool hasBeatsLeft() const { return playback_.target() < 1; }

    /// It takes its speed from the steps' clock, and then either stops after each beat or runs to the end.
    void start(std::size_t hops, const Playback& steps, bool stops) {
        beats_ = static_cast<double>(hops + 1);
        playback_.setSpeed(steps.speed() * 2.5 / beats_);
        playback_.setReducedMotion(steps.hasReducedMotion());
        playback_.play(0, stops ? 1 / beats_ : 1);
    }
    void playNextBeat() {
        playback_.play(playback_.target(), (std::round(playback_.target() * beats_) + 1) / beats_);
    }
    void restAt(double time) { playback_.pauseAt(time); }

private:
    Playback playback_;
    double beats_ = 1;
};

} // namespace ringlab
