#pragma once

#include "ui/charts/chart.h"
#include "ui/document/workspace.h"

#include <QWidget>

namespace ringlab {

/// A chart in the window. It follows the animation and the selection, and explains what is pointed at.
class ChartView : public QWidget {
public:
    using Maker = std::function<std::unique_ptr<Chart>()>;

    /// The maker is asked for a chart when one is next needed. If it has none yet, the old one shows faded.
    ChartView(Workspace& workspace, Maker maker);

    void forgetChart();

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void makeChart();
    double scale() const { return workspace_.player().typeScale(window()->height()); }
    std::optional<Hit> hitAt(QPointF point) const;

    Workspace& workspace_;
    Maker maker_;
    std::unique_ptr<Chart> chart_;
    bool isCurrent_ = false;
    double paintedTime_ = -1;
};

} // namespace ringlab
