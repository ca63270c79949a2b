#pragma once

#include "ui/charts/chart.h"
#include "ui/picture/charted_loads.h"

class QBarSet;

namespace ringlab {

/// A bar for each database, with its load before the step, its fair share and its share of the ring.
class LoadBars final : public Chart {
public:
    LoadBars(ScenePointer scene, double highest);

    std::optional<Hit> hitAt(QPointF point) const override;

private:
    /// One database's figures part-way through the step.
    struct Bar {
        double keys = 0;
        double keysWithData = 0;
        double capacity = 0;
        double keysByShare = 0;
    };

    struct CountStyle {
        QFont font;
        bool isShort = false;

        QString text(const Bar& bar) const;
    };

    Frame shownAt(const Frame& frame) const override { return frame.ofChange(*scene_); }
    QString title() const override;
    std::vector<LegendEntry> legend() const override;
    void updateSeries(const Frame& frame) override;
    void paintBehind(QPainter& painter, const Frame& frame) const override;
    void paintOver(QPainter& painter, const Frame& frame) const override;

    Bar barAt(NodeId node, double time) const;
    QRectF boxOf(std::size_t index, double from, double to) const;
    double slotWidth() const { return plot().width() / static_cast<double>(nodes_.size()); }
    CountStyle countStyle() const;
    void paintCapacity(QPainter& painter, std::size_t index, const Bar& bar, const Theme& theme) const;
    void paintNames(QPainter& painter, const Frame& frame) const;

    ScenePointer scene_;
    ChartedLoads loads_;
    std::vector<NodeId> nodes_;
    double barWidth_;
    std::vector<QBarSet*> sets_;
    QLineSeries* fairLine_ = nullptr;
};

} // namespace ringlab
