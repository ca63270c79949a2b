#pragma once

class QWidget;

namespace ringlab {

/// What can be done in the window, on one screen.
void showGuide(QWidget* parent);
void showAbout(QWidget* parent);

} // namespace ringlab
