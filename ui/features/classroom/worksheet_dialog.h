#pragma once

#include "ui/widgets/dialogs.h"

namespace ringlab {

/// Asks how many and where, writes the exercises and, beside them, their answer key, and tells the user so.
void askForWorksheets(QWidget* parent, const TakeText& tell);

} // namespace ringlab
