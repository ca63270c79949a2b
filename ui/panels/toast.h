#pragma once

#include <QLabel>
#include <QTimer>

namespace ringlab {

/// A message that floats over the foot of a widget for a few seconds, and blocks nothing.
class Toast : public QLabel {
public:
    explicit Toast(QWidget* parent);

    void showMessage(const QString& text);

private:
    QTimer timer_;
};

} // namespace ringlab
