#pragma once
#include "core/traffic/step_traffic.h"
#include "ui/picture/database_stage.h"

#include <vector>

namespace ringlab {

/// A step's traffic, drawn over its picture: some of the requests on their way, the hints and overloads on
/// the databases, and a gauge below them for the origin, the users signed out, or the data moved.
class TrafficLayer {
public:
    static constexpr double gaugeHeight = 34;

    /// The gauge goes at the bottom of the area, which the diagram must leave free.
    TrafficLayer(const Scene& scene, const Diagram& diagram, const DatabaseStage& stage, const QRectF& area);

    /// Requests pass behind the databases, whose names they would hide. The rest goes in front.
    void paintRequests(QPainter& painter, const Frame& frame) const;
    void paint(QPainter& painter, const Frame& frame) const;
    std::vector<LegendEntry> legend() const;

private:
    struct Flight {
        SampledRequest request;
        QPointF from;
        QPointF to;
    };

    /// "since" goes from 0, as the request arrives, to 1.
    void paintOutcome(QPainter& painter, const Flight& flight, double since, const Theme& theme) const;
    void paintHints(QPainter& painter, const Frame& frame) const;
    void paintOverloads(QPainter& painter, const Frame& frame) const;
    void paintGauge(QPainter& painter, const Frame& frame) const;

    const StepTraffic& traffic_;
    const DatabaseStage& stage_;
    QRectF gauge_;
    std::vector<Flight> flights_;
};

} // namespace ringlab
