#pragma once

#include "ui/picture/diagram.h"

namespace ringlab {

/// Clients, servers and databases, with a gauge for how much of its capacity each database needs.
class SystemSketch final : public Diagram {
public:
    /// The part of all keys that one database can take.
    static constexpr double capacity = 0.4;

    explicit SystemSketch(DiagramInput input) : input_(std::move(input)) {}

    Seating seating() const override;
    void paintField(QPainter& painter, Look look, const Frame& frame) const override;
    void paintMarks(QPainter& painter, const Frame& frame) const override;
    std::optional<Hit> hitAt(QPointF point) const override;
    std::vector<LegendEntry> legend() const override;

private:
    /// The middle of one of several things in a row, at a fraction of the height.
    QPointF spot(double down, std::size_t index, std::size_t count, double pitch) const;
    void paintGauge(QPainter& painter, const QRectF& database, double load, const Theme& theme) const;

    DiagramInput input_;
};

} // namespace ringlab
