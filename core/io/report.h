#pragma once

#include "core/ledger/transition.h"

#include <QByteArray>

namespace ringlab {

/// The figures of a step and the state after it, as JSON.
QByteArray formatReport(const Transition& transition);

} // namespace ringlab
