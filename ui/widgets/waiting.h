#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace ringlab {

/// Does work that the user must wait for on another thread. The window goes on painting, and input waits its
/// turn.
void waitWhile(QWidget* window, const QString& doing, const std::function<void()>& work);

} // namespace ringlab
