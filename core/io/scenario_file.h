#pragma once

#include "core/model/scenario.h"

#include <QByteArray>
#include <QString>

namespace ringlab {

/// Gives a valid scenario, or refuses with the place and the cause.
Scenario parseScenario(const QByteArray& utf8);
Scenario loadScenario(const QString& path);

/// JSON laid out for people to edit: a node, key or step a line, and no field that has its default.
QByteArray formatScenario(const Scenario& scenario);
void saveScenario(const Scenario& scenario, const QString& path);

} // namespace ringlab
