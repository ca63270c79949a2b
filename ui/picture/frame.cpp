#include "ui/picture/frame.h"

#include <cmath>

namespace ringlab {
namespace {

constexpr double flightBegins = 0.48;

/// The progress, from 0 to 1, at which easing gives this.
double uneased(double eased) {
    return eased >= 1 ? 1 : 0.5 - std::sin(std::asin(1 - 2 * eased) / 3);
}

} // namespace

double easedBetween(double time, double begin, double end) {
    const double progress = std::clamp((time - begin) / (end - begin), 0.0, 1.0);
    return progress * progress * (3 - 2 * progress);
}

double trafficTime(double time) {
    return std::clamp((time - Beats::ends[1]) / (1 - Beats::ends[1]), 0.0, 1.0);
}

const Tick& tickAt(const StepTraffic& traffic, double time) {
    return traffic
        .ticks[std::min(ticksPerStep - 1, static_cast<std::size_t>(trafficTime(time) * ticksPerStep))];
}

Frame Frame::ofChange(const Scene& scene) const {
    Frame frame = *this;
    const StepTraffic* traffic = scene.transition.traffic();
    if (traffic == nullptr || time <= Beats::ends[1] || time >= 1) {
        return frame;
    }
    if (const auto moved = static_cast<double>(traffic->ticks.back().bytesMoved); moved > 0) {
        // Keys fly as far as the data has got.
        const double sent = std::min(moved, trafficTime(time) * secondsPerStep * traffic->bandwidth * 1e6);
        frame.time = std::lerp(flightBegins, 1.0, uneased(sent / moved));
    } else {
        frame.time = std::min(1.0, Beats::ends[1] + (time - Beats::ends[1]) * 6);
    }
    return frame;
}

Beats::Beats(double time)
    : tokens(easedBetween(time, 0, 0.2)), spotlight(easedBetween(time, 0.24, 0.4)),
      flight(easedBetween(time, flightBegins, 1)) {}

} // namespace ringlab
