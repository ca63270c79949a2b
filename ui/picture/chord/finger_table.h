#pragma once

#include "ui/picture/chord/finger_story.h"

namespace ringlab {

/// The tables beside Chord's ring: a node's fingers, and the hops so far or the fingers that changed.
void paintFingerTables(QPainter& painter, const QRectF& area, const FingerStory& story, const Frame& frame);
/// The height that they would like.
double fingerTablesHeight(const FingerStory& story);

} // namespace ringlab
