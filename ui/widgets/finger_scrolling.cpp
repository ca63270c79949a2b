#include "ui/widgets/finger_scrolling.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QMenu>
#include <QMouseEvent>
#include <QScrollBar>

namespace ringlab {
namespace {

class FingerScrolling : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* target, QEvent* event) override {
        // The mouse events that Qt makes for a menu no longer say that they came from a finger.
        switch (event->type()) {
        case QEvent::TouchBegin:
            last_ = static_cast<QTouchEvent*>(event)->points().front().globalPosition().toPoint();
            isTouching_ = true;
            isScrolling_ = false;
            return false;
        case QEvent::TouchEnd:
        case QEvent::TouchCancel:
            isTouching_ = false;
            return false;
        case QEvent::MouseButtonPress:
            isScrolling_ = false;
            return false;
        case QEvent::MouseMove:
            if (isTouching_ && target->isWidgetType() && !target->inherits("QAbstractSlider")) {
                const QPoint point = static_cast<QMouseEvent*>(event)->globalPosition().toPoint();
                if (isScrolling_ || (point - last_).manhattanLength() > QApplication::startDragDistance()) {
                    isScrolling_ = scroll(*static_cast<QWidget*>(target), point);
                }
                return isScrolling_;
            }
            return false;
        case QEvent::MouseButtonRelease:
            if (auto* button = qobject_cast<QAbstractButton*>(target); button != nullptr && isScrolling_) {
                button->setDown(false);
            }
            return isScrolling_ && target->isWidgetType();
        default:
            return false;
        }
    }

private:
    bool scroll(QWidget& touched, QPoint point) {
        if (auto* menu = qobject_cast<QMenu*>(&touched)) {
            // A menu scrolls only by whole rows, and only for a wheel.
            constexpr int row = 36;
            if (const int moved = point.y() - last_.y(); std::abs(moved) >= row) {
                QWheelEvent wheel(menu->rect().center(), point, {}, {0, moved > 0 ? 120 : -120}, {}, {},
                                  Qt::NoScrollPhase, false);
                QCoreApplication::sendEvent(menu, &wheel);
                last_ = point;
            }
            return true;
        }
        for (QWidget* widget = &touched; widget != nullptr;
             widget = widget->isWindow() ? nullptr : widget->parentWidget()) {
            auto* area = qobject_cast<QAbstractScrollArea*>(widget);
            if (area != nullptr &&
                area->verticalScrollBar()->maximum() + area->horizontalScrollBar()->maximum() > 0) {
                if (auto* view = qobject_cast<QAbstractItemView*>(area)) {
                    view->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
                    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
                }
                const QPoint moved = point - std::exchange(last_, point);
                area->verticalScrollBar()->setValue(area->verticalScrollBar()->value() - moved.y());
                area->horizontalScrollBar()->setValue(area->horizontalScrollBar()->value() - moved.x());
                return true;
            }
        }
        return false;
    }

    QPoint last_;
    bool isTouching_ = false;
    bool isScrolling_ = false;
};

} // namespace

void letFingersScroll() {
    qApp->installEventFilter(new FingerScrolling(qApp));
}

} // namespace ringlab
