#pragma once

#include <QString>

class QWidget;

namespace ringlab {

/// Asks how many and where, then writes the exercises and, beside them, their answer key. Returns what to
/// tell the user.
QString askForWorksheets(QWidget* parent);

} // namespace ringlab
