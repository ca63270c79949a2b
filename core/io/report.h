#pragma once

#include "core/ledger/transition.h"
#include "core/studies/risks.h"

#include <QByteArray>

namespace ringlab {

/// The figures of a step and the state after it, as JSON.
QByteArray formatReport(const Transition& transition, const std::optional<Scan>& scan = std::nullopt);

QByteArray formatRisks(const Cluster& cluster, const std::vector<Risk>& risks);

} // namespace ringlab
