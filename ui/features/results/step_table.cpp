#include "ui/features/results/step_table.h"

#include "core/base/text.h"
#include "ui/picture/text_drawing.h"
#include "ui/widgets/plain_widgets.h"

#include <QPainter>

namespace ringlab {

StepTable::StepTable(Workspace& workspace, const QString& title, QString whenEmpty, int rowHeight)
    : workspace_(workspace), whenEmpty_(std::move(whenEmpty)) {
    setAccessibleName(title);
    styleAsList(*this, rowHeight);
    connect(&workspace.player(), &Player::sceneChanged, this, &StepTable::refresh);
    connect(&workspace.evaluator(), &Evaluator::staleChanged, this, [this] { viewport()->update(); });
}

void StepTable::refresh() {
    clearRows();
    if (isVisible()) {
        worker_.start(rowsJob(), std::chrono::milliseconds(10));
    }
}

void StepTable::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    refresh();
}

void StepTable::paintEvent(QPaintEvent* event) {
    const bool isWorking = worker_.isBusy() || workspace_.evaluator().isStale();
    if (!isWorking && model()->rowCount() > 0) {
        QTableView::paintEvent(event);
        return;
    }
    QPainter painter(viewport());
    const QString text = isWorking ? Text::tr("Working…") : whenEmpty_;
    drawLabel(painter, QRectF(0, 0, viewport()->width(), 90), text,
              fontFitting(text, viewport()->width() - 12, 14, 9, QFont::Normal),
              workspace_.theme().mutedText);
}

} // namespace ringlab
