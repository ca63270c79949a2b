#pragma once

#include "ui/picture/scene.h"

class QPainter;

namespace ringlab {

/// Every key with its position, in the ring's order, and its owner or a blank to write that in.
void paintKeyListing(QPainter& painter, const QRectF& area, const PlayedStep& transition, bool showsOwners,
                     const Theme& theme);

} // namespace ringlab
