#pragma once

#include <QLabel>
#include <QTimer>

namespace ringlab {

/// A message that floats over the foot of a widget for a few seconds, and blocks nothing.
class Toast : public QLabel {
public:
    /// It covers as much of the parent's width, from the left, as the function says.
    Toast(QWidget* parent, std::function<int()> roomWidth);

    void showMessage(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void place();

    std::function<int()> roomWidth_;
    QTimer timer_;
};

} // namespace ringlab
