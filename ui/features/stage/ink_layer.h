#pragma once

#include "ui/document/workspace.h"

#include <QPainterPath>
#include <QWidget>

namespace ringlab {

enum class InkTool { None, Pen, Pointer };

/// A sheet over all of its parent, on which a presenter draws and points. Another step wipes it.
class InkLayer : public QWidget {
public:
    InkLayer(Workspace& workspace, QWidget* parent);

    void setTool(InkTool tool);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void wipe();

    Workspace& workspace_;
    InkTool tool_ = InkTool::None;
    QPainterPath ink_;
    std::optional<QPointF> spot_;
    /// The step that the ink is about.
    std::size_t step_;
};

} // namespace ringlab
