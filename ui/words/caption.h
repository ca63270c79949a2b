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

/// With what a range query must ask: as the headline, where the step has no other news.
Caption withScan(Caption caption, const PlayedStep& transition, const Scan& scan, std::size_t asked);
QString buildingHint();

} // namespace ringlab
