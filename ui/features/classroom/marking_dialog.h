#pragma once

class QWidget;

namespace ringlab {

/// Marks a folder of answer files, shows how the class did, and saves the marks.
void showMarking(QWidget* parent);

} // namespace ringlab
