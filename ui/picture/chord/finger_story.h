#pragma once

#include "ui/picture/diagram.h"

namespace ringlab {

/// What a picture of Chord is about: one node's fingers, a lookup's hops, or the fingers that a step changed.
struct FingerStory {
    explicit FingerStory(const DiagramInput& input);

    /// How far the hops have come: 1.5 is halfway through the second. Past their number, the whole way is
    /// shown.
    double hopsMade(const Frame& frame) const {
        return frame.lookupTime * static_cast<double>(hops.size() + 1);
    }
    /// The hop that is under way, or has just been made. Null before the first and after the last.
    const Hop* currentHop(const Frame& frame) const;

    const Scene& scene;
    const Fingers& fingers;
    /// The node whose table is shown, if any is.
    NodeId origin = noNode;
    std::optional<Lookup> key;
    std::vector<Hop> hops;
    std::vector<FingerChange> changes;
};

/// "3", or "1–3", counting from 1.
QString rowsText(std::size_t first, std::size_t last);
/// "row 3"
QString rowsLabel(std::size_t first, std::size_t last);

} // namespace ringlab
