#pragma once

#include "ui/picture/diagram.h"

#include <QPen>

#include <memory>

class QAbstractSeries;
class QChart;
class QGraphicsScene;
class QLineSeries;
class QValueAxis;

namespace ringlab {

enum class ChartHeading { TitleAndLegend, None };

/// A Qt Charts chart, drawn onto any painter, so that the window
/// and exports share it. The grid and all labels are drawn over it: Qt Charts would read names as HTML.
class Chart {
public:
    virtual ~Chart();

    void setHeading(ChartHeading heading) { heading_ = heading; }
    void paint(QPainter& painter, QSizeF size, const Frame& whole);
    /// What is at a point of the chart as it was last painted.
    virtual std::optional<Hit> hitAt(QPointF point) const = 0;

protected:
    Chart();

    virtual QString title() const = 0;
    virtual std::vector<LegendEntry> legend() const = 0;
    /// The frame that it shows at a frame of the step.
    virtual Frame shownAt(const Frame& frame) const { return frame; }
    /// The value that a height on the vertical axis stands for.
    virtual double valueAt(double height) const { return height; }
    /// Room right of the plot.
    virtual double rightMargin() const { return 4; }
    /// Brings the series to the frame's values and colours.
    virtual void updateSeries(const Frame& frame) = 0;
    virtual void paintBehind(QPainter& painter, const Frame& frame) const = 0;
    virtual void paintOver(QPainter& painter, const Frame& frame) const = 0;

    /// The vertical one ends at a round number.
    void setAxes(double left, double right, double highest);
    /// The chart takes the series over.
    void add(QAbstractSeries* series);
    QLineSeries* addLine();

    const QRectF& plot() const { return plot_; }
    /// The strip under the plot, for labels.
    QRectF labelStrip() const;
    QPointF pointAt(double across, double keys) const;
    double acrossAt(QPointF point) const;

private:
    std::unique_ptr<QGraphicsScene> scene_;
    QChart* chart_;
    QValueAxis* horizontal_;
    QValueAxis* vertical_;
    QRectF plot_;
    ChartHeading heading_ = ChartHeading::TitleAndLegend;
};

} // namespace ringlab
