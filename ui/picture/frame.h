#pragma once
#include "core/traffic/step_traffic.h"
#include "ui/picture/scene.h"
#include "ui/theme/theme.h"

#include <array>

/// The clock of a step's animation.
namespace ringlab {

/// A smooth way from 0, until begin, to 1, from end on.
double easedBetween(double time, double begin, double end);

/// How far each beat of a step's animation has come, from 0 to 1.
struct Beats {
    /// A time just after each beat, at which nothing moves.
    static constexpr std::array<double, 3> ends{0.22, 0.44, 1};

    explicit Beats(double time);

    /// Tokens appear, vanish or go hollow.
    double tokens;
    /// What is affected lights up and the rest dims.
    double spotlight;
    /// Keys fly, arcs take their new colour and the bars follow.
    double flight;
};

/// How far through a step's requests an animation is, from 0 to 1. They flow during the last beat.
double trafficTime(double time);
const Tick& tickAt(const StepTraffic& traffic, double time);

/// Everything that a frame depends on besides the scene.
struct Frame {
    const Theme* theme = &Theme::light();
    /// From 0, before the step, to 1, after it.
    double time = 1;
    /// From 0 to 1 through the hops of a lookup. They have a beat each, and one more shows the whole way.
    double lookupTime = 1;
    NodeId highlighted = noNode;
    std::vector<NodeId> selected;
    /// The turn of the ring that the pointer holds the magnifier over.
    std::optional<double> magnified;

    /// The opacity of what belongs to a node: low while another one is pointed at.
    double emphasis(NodeId node) const { return highlighted == noNode || highlighted == node ? 1 : 0.22; }
    bool isMarked(NodeId node) const { return node == highlighted || std::ranges::contains(selected, node); }
    /// The frame for a scene's arcs, keys and bars. Requests take up the last beat, and the change comes
    /// early in it.
    Frame ofChange(const Scene& scene) const;
};

} // namespace ringlab
