#pragma once
#include "core/ledger/transition.h"
#include "core/traffic/step_traffic.h"

#include <QString>

/// What steps are called on screen.
namespace ringlab {

/// "8 virtual nodes each, hash CRC-32"
QString settingsText(SettingsChange change);
/// "Fail DB 4"
QString stepTitle(const Step& step);

/// The databases at one end of a step's flows. Empty if there are none.
QString flowEndsText(const PlayedStep& transition, NodeId Flow::* end);

/// "Start", or the number.
QString stepNumberText(std::size_t number);

} // namespace ringlab
