#pragma once

#include "ui/charts/chart.h"
#include "ui/picture/charted_loads.h"

class QAreaSeries;

namespace ringlab {

/// The loads of a crowd of live databases, sorted from the busiest to the lightest.
class LoadProfile final : public Chart {
public:
    LoadProfile(ScenePointer scene, double highest);

    std::optional<Hit> hitAt(QPointF point) const override;

private:
    Frame shownAt(const Frame& frame) const override { return frame.ofChange(*scene_); }
    QString title() const override;
    std::vector<LegendEntry> legend() const override;
    void updateSeries(const Frame& frame) override;
    void paintBehind(QPainter& painter, const Frame& frame) const override;
    void paintOver(QPainter& painter, const Frame& frame) const override;

    ScenePointer scene_;
    ChartedLoads loads_;
    std::vector<NodeId> sortedBefore_;
    std::vector<NodeId> sortedAfter_;
    QAreaSeries* area_ = nullptr;
    QLineSeries* beforeLine_ = nullptr;
    QLineSeries* fairLine_ = nullptr;
};

} // namespace ringlab
