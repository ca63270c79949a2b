#include "ui/picture/chord/finger_story.h"

#include <cmath>

namespace ringlab {

FingerStory::FingerStory(const DiagramInput& input)
    : scene(input.scene), fingers(*input.scene.after().placement->fingers()),
      origin(scene.origin(input.selected)) {
    if (!input.lookups.empty() && input.style.shows(Layer::Lookups) && !input.style.isNeutral) {
        key = input.lookups.front();
        hops = scene.hopsTo(*key, input.selected);
        return;
    }
    const Fingers* earlier = scene.before().placement->fingers();
    const auto isSubject = [this](NodeId node) { return scene.isSubject(node); };
    if (earlier != nullptr && !scene.transition.subjects.empty() && !scene.annotation.from &&
        std::ranges::all_of(input.selected, isSubject)) {
        changes = fingers.changesSince(*earlier);
        origin = changes.empty() || isSubject(origin) ? origin : noNode;
    }
}

const Hop* FingerStory::currentHop(const Frame& frame) const {
    const auto begun = static_cast<std::size_t>(std::ceil(hopsMade(frame) - 1e-6));
    return begun > 0 && begun <= hops.size() ? &hops[begun - 1] : nullptr;
}

QString rowsText(std::size_t first, std::size_t last) {
    return first == last ? QString::number(first + 1) : QStringLiteral("%1–%2").arg(first + 1).arg(last + 1);
}

QString rowsLabel(std::size_t first, std::size_t last) {
    return (first == last ? Text::tr("row %1") : Text::tr("rows %1")).arg(rowsText(first, last));
}

} // namespace ringlab
