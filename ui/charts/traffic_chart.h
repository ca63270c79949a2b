#pragma once

#include "ui/charts/chart.h"

#include <functional>
#include <optional>
#include <vector>

class QAreaSeries;

namespace ringlab {

/// What became of the requests through the last few steps, in per cent. It is drawn as far as the frame's
/// time.
class TrafficChart final : public Chart {
public:
    explicit TrafficChart(ScenePointer scene);

    std::optional<Hit> hitAt(QPointF point) const override;

    /// A part, from 0 to 1, to follow through time. It is a filled area, or without a tint a line.
    struct Curve {
        QString name;
        std::function<double(const StepTraffic&, const Tick&)> part;
        QColor Theme::* tint = nullptr;
        QLineSeries* line = nullptr;
        QAreaSeries* area = nullptr;

        LegendEntry legendEntry() const {
            return {.symbol = tint != nullptr ? Symbol::Tint : Symbol::Line, .text = name, .tint = tint};
        }
    };
    static std::vector<Curve> curvesOf(TrafficMode mode);

private:
    QString title() const override;
    std::vector<LegendEntry> legend() const override;
    void updateSeries(const Frame& frame) override;
    void paintBehind(QPainter& painter, const Frame& frame) const override;
    void paintOver(QPainter& painter, const Frame& frame) const override;

    const std::vector<TrafficPointer>& steps() const { return scene_->transition.recentTraffic; }
    QList<QPointF> pointsOf(const Curve& curve, const Frame& frame) const;
    double timeAt(const Frame& frame) const {
        return static_cast<double>(steps().size() - 1) + trafficTime(frame.time);
    }

    ScenePointer scene_;
    std::vector<Curve> curves_;
};

} // namespace ringlab
