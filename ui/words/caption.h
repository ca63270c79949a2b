#pragma once

#include "core/ledger/transition.h"

#include <QString>

namespace ringlab {

struct Caption {
    /// What happened, with counts.
    QString headline;
    /// Why it matters.
    QString detail;
    /// What happened, without its outcome.
    QString event;
};

Caption captionFor(const Transition& transition);

} // namespace ringlab
