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
/// The same in two parts, so that millions of keys need not be written again when only the rest has changed.
/// The rest holds a name for its keys.
QByteArray formatKeysApart(const KeySet& keys);
QByteArray formatWithKeysApart(const Scenario& scenario, const QString& nameOfKeys);
/// Empty if the keys are not apart.
QString nameOfKeysApart(const QByteArray& rest);
Scenario parseWithKeysApart(const QByteArray& rest, const QByteArray& keys);
void saveScenario(const Scenario& scenario, const QString& path);

} // namespace ringlab
