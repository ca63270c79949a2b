#pragma once

#include "core/io/json_reading.h"
#include "core/model/settings.h"

#include <QByteArrayList>

namespace ringlab {

/// The settings as they stand in a scenario, a step or a pane.
/// Traffic that names no mode gets the implied one.
SettingsChange readSettings(json::Fields& fields, std::optional<TrafficMode> impliedMode = std::nullopt);
QByteArrayList formatSettings(const SettingsChange& change);

} // namespace ringlab
