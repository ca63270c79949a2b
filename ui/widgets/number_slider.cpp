#include "ui/widgets/number_slider.h"

#include "ui/widgets/plain_widgets.h"

#include <QGridLayout>
#include <QLabel>
#include <QMouseEvent>
#include <QSpinBox>
#include <QStyle>

namespace ringlab {

GestureSlider::GestureSlider() : QSlider(Qt::Horizontal) {
    // After a drag with the mouse, the keys still belong to the ring.
    setFocusPolicy(Qt::TabFocus);
}

void GestureSlider::follow(const QMouseEvent& event) {
    constexpr int handle = 16;
    setValue(QStyle::sliderValueFromPosition(minimum(), maximum(), event.pos().x() - handle / 2,
                                             width() - handle));
}

void GestureSlider::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        isHeld_ = true;
        follow(*event);
    }
}

void GestureSlider::mouseMoveEvent(QMouseEvent* event) {
    if (isHeld_) {
        follow(*event);
    }
}

void GestureSlider::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        isHeld_ = false;
        Q_EMIT released();
    }
}

void GestureSlider::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

NumberSlider::NumberSlider(const QString& label, std::vector<int> stops, int most)
    : stops_(std::move(stops)), slider_(new GestureSlider), box_(new QSpinBox) {
    slider_->setRange(0, static_cast<int>(stops_.size()) - 1);
    slider_->setAccessibleName(label);
    box_->setRange(stops_.front(), most);
    box_->setAccessibleName(label);
    box_->setProperty("role", QStringLiteral("quiet"));
    box_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box_->setAlignment(Qt::AlignRight);
    box_->setGroupSeparatorShown(true);
    box_->setKeyboardTracking(false);
    box_->setFocusPolicy(Qt::StrongFocus);
    box_->setFixedWidth(92);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(plainLabel(label), 0, 0);
    grid->addWidget(box_, 0, 1);
    grid->addWidget(slider_, 1, 0, 1, 2);

    connect(slider_, &QSlider::valueChanged, this, [this](int stop) {
        Q_EMIT moved(stops_[static_cast<std::size_t>(stop)]);
        if (!slider_->isHeld()) {
            Q_EMIT finished();
        }
    });
    connect(slider_, &GestureSlider::released, this, &NumberSlider::finished);
    connect(box_, &QSpinBox::valueChanged, this, [this](int value) {
        Q_EMIT moved(value);
        Q_EMIT finished();
    });
}

void NumberSlider::relabel(const QString& label, std::vector<int> stops) {
    const QSignalBlocker blocker(slider_);
    findChild<QLabel*>()->setText(label);
    slider_->setAccessibleName(label);
    box_->setAccessibleName(label);
    stops_ = std::move(stops);
    slider_->setMaximum(static_cast<int>(stops_.size()) - 1);
}

void NumberSlider::showValue(int value) {
    const QSignalBlocker quietSlider(slider_);
    const QSignalBlocker quietBox(box_);
    box_->setValue(value);
    if (!slider_->isHeld()) {
        slider_->setValue(static_cast<int>(std::ranges::lower_bound(stops_, value) - stops_.begin()));
    }
}

} // namespace ringlab
