#pragma once

#include "core/files/json_reading.h"
#include "core/scenario/settings.h"

#include <QByteArrayList>

namespace ringlab {

/// The settings as they stand in a scenario, a step or a pane.
SettingsChange readSettings(json::Fields& fields);
QByteArrayList formatSettings(const SettingsChange& change);

} // namespace ringlab
