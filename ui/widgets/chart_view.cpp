#include "ui/widgets/chart_view.h"

#include "ui/picture/drawing.h"
#include "ui/widgets/plain_widgets.h"

#include <QMouseEvent>

namespace ringlab {

ChartView::ChartView(Workspace& workspace, Maker maker) : workspace_(workspace), maker_(std::move(maker)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMouseTracking(true);
    setMinimumHeight(120);
    const auto repaint = qOverload<>(&QWidget::update);
    connect(&workspace.attention(), &Attention::viewChanged, this, repaint);
    connect(&workspace.attention(), &Attention::highlightChanged, this, repaint);
    connect(&workspace.evaluator(), &Evaluator::staleChanged, this, repaint);
    connect(&workspace.player(), &Player::presentationChanged, this, repaint);
    connect(&workspace, &Workspace::themeChanged, this, repaint);
    // Charts move only in the last beat.
    connect(&workspace.playback(), &Playback::changed, this, [this] {
        if (trafficTime(workspace_.playback().time()) != paintedTime_) {
            update();
        }
    });
}

void ChartView::forgetChart() {
    isCurrent_ = false;
    update();
    // Before any painting, so that it is made while the other core draws the picture's arcs.
    QMetaObject::invokeMethod(this, &ChartView::makeChart, Qt::QueuedConnection);
}

void ChartView::makeChart() {
    if (std::unique_ptr<Chart> made = isCurrent_ || !isVisible() ? nullptr : maker_()) {
        chart_ = std::move(made);
        isCurrent_ = true;
    }
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    makeChart();
    Frame frame = workspace_.frame();
    paintedTime_ = trafficTime(frame.time);
    // What stands in for a withheld step is the step before, which is over.
    frame.time = workspace_.presenter().isWithheld ? 1 : frame.time;
    QPainter painter(this);
    painter.fillRect(rect(), frame.theme->background);
    if (chart_) {
        const PainterScope scope(painter);
        painter.scale(scale(), scale());
        chart_->paint(painter, QSizeF(size()) / scale(), frame);
    }
    if (!isCurrent_ || workspace_.evaluator().isStale()) {
        painter.fillRect(rect(), faded(frame.theme->background, 0.7));
    }
}

std::optional<Hit> ChartView::hitAt(QPointF point) const {
    return isCurrent_ && !workspace_.evaluator().isStale() ? chart_->hitAt(point / scale()) : std::nullopt;
}

bool ChartView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    showExplanation(this, *help, hitAt(help->pos()).value_or(Hit{}).explanation);
    return true;
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    const NodeId node = hitAt(event->position()).value_or(Hit{}).node;
    workspace_.attention().highlight(node < workspace_.scene()->cluster().idCount() ? node : noNode);
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    workspace_.attention().pick(hitAt(event->position()).value_or(Hit{}).node,
                                event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::ShiftModifier));
}

void ChartView::leaveEvent(QEvent* /*event*/) {
    workspace_.attention().highlight(noNode);
}

} // namespace ringlab
