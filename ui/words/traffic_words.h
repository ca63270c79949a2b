#pragma once
#include "core/ledger/transition.h"
#include "core/traffic/step_traffic.h"
#include "ui/words/caption.h"

#include <QStringList>

#include <cstdint>
#include <vector>

namespace ringlab {

QString nameOf(TrafficMode mode);
QString nameOf(Measure measure);

/// What a step with traffic did to its requests. The plain caption gives the event.
Caption trafficCaption(const PlayedStep& transition, const Caption& plain);

/// The settings of the traffic that a change sets, for a step's title.
QStringList trafficSettingsText(const SettingsChange& change);

/// What the simulation takes for granted, as terms and their meanings.
std::vector<std::pair<QString, QString>> trafficAssumptions(TrafficMode mode);

} // namespace ringlab
