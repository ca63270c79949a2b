#pragma once

#include "ui/picture/diagram.h"
#include "ui/picture/ring/ring_geometry.h"

namespace ringlab {

/// With one token each, the databases stand at their tokens: on the band, or outside it where they would hide
/// something. Otherwise they stand in the middle.
enum class Standing { InTheMiddle, OnTheBand, Outside };

/// The keys are those that have a place of their own on the band.
Standing standingOf(const DiagramInput& input, const RingGeometry& ring, const std::vector<Lookup>& keys);

/// How wide a database is that stands at its token.
double standingWidth(const DiagramInput& input);

/// Arrows and columns keep within the free radius.
Seating seatsAtTokens(const DiagramInput& input, const RingGeometry& ring, double orbit, double freeRadius);
Seating seatsInTheMiddle(const DiagramInput& input, const RingGeometry& ring, double freeRadius);
/// Only those of a crowd that keep their colour, at the foot of the magnifier.
Seating seatsInMagnifier(const DiagramInput& input, QPointF centre, double radius);

} // namespace ringlab
