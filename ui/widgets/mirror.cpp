#include "ui/widgets/mirror.h"

#include "ui/picture/drawing.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace ringlab {

Mirror::Mirror(QWidget* original) : original_(original) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    original->installEventFilter(this);
    // The class's frames come first, so the copy shows only some of them.
    delay_.setSingleShot(true);
    delay_.setInterval(70);
    connect(&delay_, &QTimer::timeout, this, [this] {
        if (original_ != nullptr) {
            copy_ = original_->grab();
            update();
        }
    });
    delay_.start();
}

QRectF Mirror::copyBox() const {
    return rectAround(QRectF(rect()).center(),
                      QSizeF(copy_.size()).scaled(size() - QSize(2, 2), Qt::KeepAspectRatio));
}

bool Mirror::eventFilter(QObject* /*watched*/, QEvent* event) {
    if ((event->type() == QEvent::UpdateRequest || event->type() == QEvent::Resize) && !delay_.isActive()) {
        delay_.start();
    }
    return false;
}

bool Mirror::event(QEvent* event) {
    if (event->type() == QEvent::KeyPress && original_ != nullptr && original_->focusWidget() != nullptr) {
        QApplication::sendEvent(original_->focusWidget(), event);
        return true;
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (mouse == nullptr || original_ == nullptr || copy_.isNull()) {
        return QWidget::event(event);
    }
    const QPointF point = (mouse->position() - copyBox().topLeft()) * original_->width() / copyBox().width();
    const QPointer<QWidget> target = held_ != nullptr ? held_.data() : original_->childAt(point.toPoint());
    held_ = mouse->buttons() != Qt::NoButton ? target : nullptr;
    if (target != nullptr) {
        QMouseEvent passed(mouse->type(), target->mapFrom(original_, point), mouse->globalPosition(),
                           mouse->button(), mouse->buttons(), mouse->modifiers());
        QApplication::sendEvent(target, &passed);
    }
    return true;
}

void Mirror::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawPixmap(copyBox(), copy_, copy_.rect());
    painter.setPen(palette().color(QPalette::Mid));
    painter.drawRect(copyBox());
}

} // namespace ringlab
