#include "ui/features/stage/ink_layer.h"

#include "ui/picture/drawing.h"

#include <QMouseEvent>
#include <QPainter>

namespace ringlab {

InkLayer::InkLayer(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), step_(workspace.document().step()) {
    setObjectName(QStringLiteral("ink"));
    setMouseTracking(true);
    resize(parent->size());
    parent->installEventFilter(this);
    connect(&workspace.document(), &Document::replaced, this, &InkLayer::wipe);
    connect(&workspace.document(), &Document::changed, this, [this] {
        if (const std::size_t step = workspace_.document().step(); std::exchange(step_, step) != step) {
            wipe();
        }
    });
    connect(&workspace.player(), &Player::presentationChanged, this, &InkLayer::wipe);
}

void InkLayer::setTool(InkTool tool) {
    tool_ = tool;
    spot_.reset();
    setAttribute(Qt::WA_TransparentForMouseEvents, tool == InkTool::None);
    setCursor(tool == InkTool::Pen ? Qt::CrossCursor : Qt::BlankCursor);
    show();
    raise();
    update();
}

void InkLayer::wipe() {
    ink_.clear();
    update();
}

bool InkLayer::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        resize(parentWidget()->size());
        wipe();
    }
    return false;
}

void InkLayer::paintEvent(QPaintEvent* /*event*/) {
    const QColor color = workspace_.theme().danger;
    const double unit = height() / 200.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(ink_, QPen(color, unit, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    if (spot_) {
        painter.setPen(QPen(faded(color, 0.3), 3 * unit));
        painter.setBrush(color);
        painter.drawEllipse(*spot_, 2 * unit, 2 * unit);
    }
}

void InkLayer::mousePressEvent(QMouseEvent* event) {
    if (tool_ == InkTool::Pen) {
        // A click alone leaves a dot.
        ink_.moveTo(event->position() - QPointF(0.5, 0));
    }
    mouseMoveEvent(event);
}

void InkLayer::mouseMoveEvent(QMouseEvent* event) {
    if (tool_ == InkTool::Pointer) {
        spot_ = event->position();
        update();
    } else if (event->buttons() != Qt::NoButton && ink_.elementCount() > 0) {
        ink_.lineTo(event->position());
        update();
    }
}

void InkLayer::leaveEvent(QEvent* /*event*/) {
    spot_.reset();
    update();
}

} // namespace ringlab
