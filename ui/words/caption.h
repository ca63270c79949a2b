#pragma once

#include "core/timeline/transition.h"

#include <QString>

namespace ringlab {

struct Caption {
    /// What happened, with counts.
    QString headline;
    /// Why it matters.
    QString detail;
};

Caption captionFor(const Transition& transition);

} // namespace ringlab
