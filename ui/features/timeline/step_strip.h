#pragma once

#include "ui/document/workspace.h"

#include <QWidget>

namespace ringlab {

/// The steps as a row of chips. Only those that fit are laid out, however long the scenario is.
class StepStrip : public QWidget {
public:
    explicit StepStrip(Workspace& workspace);

    /// Empty if that step is scrolled out of view.
    QRect chipOf(std::size_t step) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Chip {
        std::size_t step = 0;
        QString text;
        QRectF box;
        /// It stands for the steps beyond this end of the row.
        bool isOverflow = false;
    };

    QString titleOf(std::size_t step) const;
    void layOutFrom(std::size_t first);
    void showCurrentStep();
    void paintDropLine(QPainter& painter) const;
    const Chip* chipAt(QPointF point) const;

    Workspace& workspace_;
    std::size_t first_ = 0;
    std::vector<Chip> chips_;
    /// Where the step on show was picked up, and the step whose place it would take if dropped now.
    std::optional<QPointF> grip_;
    std::optional<std::size_t> target_;
};

} // namespace ringlab
