#pragma once

#include "core/placement/tokens.h"
#include "ui/picture/ring/ring_geometry.h"
#include "ui/theme/theme.h"

namespace ringlab {

/// The room that the scale takes, inward from the arcs.
inline constexpr double ringScaleDepth = 20;

/// A 0 and an arrow for the direction, inside the arcs, and what a zoom leaves in view. Other round positions
/// are optional. No number is written beside the tokens that a lookup points to.
void paintRingScale(QPainter& painter, const RingGeometry& ring, double outerRadius, double takenAtTop,
                    const Cluster& cluster, bool hasNumbers, const std::vector<Token>& keepClear,
                    const Theme& theme);

} // namespace ringlab
