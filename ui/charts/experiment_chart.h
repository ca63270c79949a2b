#pragma once

#include "core/studies/experiment.h"
#include "ui/charts/chart.h"

class QAreaSeries;

namespace ringlab {

/// Measured curves with the spread of their trials, and theory in the text's colour.
class ExperimentChart final : public Chart {
public:
    /// Measured curves take colours and letters in turn from firstColor on. Alone, they need neither letter
    /// nor legend.
    ExperimentChart(QString title, std::vector<Curve> curves, bool isLogarithmic, NodeId firstColor = 0,
                    bool hasLegend = true);

    std::optional<Hit> hitAt(QPointF point) const override;

private:
    QString title() const override { return title_; }
    std::vector<LegendEntry> legend() const override;
    double rightMargin() const override { return 18; }
    void updateSeries(const Frame& frame) override;
    void paintBehind(QPainter& painter, const Frame& frame) const override;
    void paintOver(QPainter& painter, const Frame& frame) const override;

    double across(double x) const;
    double up(double value) const;
    double valueAt(double height) const override;
    NodeId colorIndexOf(std::size_t curve) const { return firstColor_ + static_cast<NodeId>(curve); }

    QString title_;
    std::vector<Curve> curves_;
    bool isLogarithmic_;
    NodeId firstColor_;
    bool hasLegend_;
    /// Where there is a bound to be read, the vertical axis goes by powers of ten from this value.
    std::optional<double> lowest_;
    std::vector<QAreaSeries*> bands_;
    std::vector<QLineSeries*> lines_;
};

} // namespace ringlab
