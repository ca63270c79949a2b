#pragma once
#include "core/ledger/transition.h"
#include "core/traffic/step_traffic.h"

#include <QString>

namespace ringlab {

struct Caption {
    /// What happened, with counts.
    QString headline;
    /// Why it matters.
    QString detail;
    /// What happened, without its outcome.
    QString event;
    /// The end of the detail, which compares the step with another rule or with chance.
    QString aside;
};

Caption captionFor(const PlayedStep& transition);

} // namespace ringlab
