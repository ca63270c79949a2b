#pragma once

#include "ui/platform/platform.h"

namespace ringlab {

// Each asks what to write and where, and then tells what it wrote.
void askForWorksheets(QWidget* parent, const TakeText& tell);
void askForHomework(QWidget* parent);

} // namespace ringlab
