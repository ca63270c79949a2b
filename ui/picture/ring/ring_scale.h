#pragma once

#include "core/placement/tokens.h"
#include "ui/picture/ring/ring_geometry.h"
#include "ui/theme/theme.h"

namespace ringlab {

/// The room that the scale takes, inward from the arcs.
inline constexpr double ringScaleDepth = 21;

/// Round positions along the inside of the arcs, an arrow for the direction, and what a zoom leaves in view.
/// No number is written beside the tokens that a lookup points to.
void paintRingScale(QPainter& painter, const RingGeometry& ring, double outerRadius, const Cluster& cluster,
                    const std::vector<Token>& keepClear, const Theme& theme);

} // namespace ringlab
