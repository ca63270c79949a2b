#pragma once

#include "ui/charts/chart.h"
#include "ui/charts/load_history.h"

namespace ringlab {

/// Load across the steps: a line for each database or, for a crowd, the most, the median and the least.
class HistoryChart final : public Chart {
public:
    HistoryChart(LoadHistory history, std::size_t currentStep);

    std::optional<Hit> hitAt(QPointF point) const override;

private:
    struct Line {
        /// noNode for a line that sums up a crowd.
        NodeId node = noNode;
        QString label;
        QList<QPointF> points;
        QLineSeries* series = nullptr;
    };

    QString title() const override;
    std::vector<LegendEntry> legend() const override { return {}; }
    double rightMargin() const override;
    void updateSeries(const Frame& frame) override;
    void paintBehind(QPainter& painter, const Frame& frame) const override;
    void paintOver(QPainter& painter, const Frame& frame) const override;

    /// Many badges stand in two columns.
    bool isStaggered() const { return lines_.size() > 6; }
    Line lineOf(NodeId node) const;
    std::vector<Line> summaryLines() const;

    LoadHistory history_;
    std::size_t currentStep_;
    bool isCrowd_ = false;
    /// In a crowd, the last one follows the database that is pointed at or selected.
    std::vector<Line> lines_;
};

} // namespace ringlab
