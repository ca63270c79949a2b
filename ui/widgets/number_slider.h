#pragma once

#include <QSlider>
#include <QWidget>

#include <vector>

class QSpinBox;

namespace ringlab {

/// A slider that jumps to a click, reports the end of each gesture, and leaves the wheel to the panel.
class GestureSlider : public QSlider {
    Q_OBJECT

public:
    GestureSlider();

    bool isHeld() const { return isHeld_; }

Q_SIGNALS:
    void released();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void follow(const QMouseEvent& event);

    bool isHeld_ = false;
};

/// A labelled slider over handy values, with a box for typing any other.
class NumberSlider : public QWidget {
    Q_OBJECT

public:
    NumberSlider(const QString& label, std::vector<int> stops, int most);

    void relabel(const QString& label, std::vector<int> stops);
    /// Sends no signal.
    void showValue(int value);

Q_SIGNALS:
    /// Sent for each value of a drag; finished() follows the last.
    void moved(int value);
    void finished();

private:
    std::vector<int> stops_;
    GestureSlider* slider_;
    QSpinBox* box_;
};

} // namespace ringlab
