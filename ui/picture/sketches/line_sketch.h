#pragma once

#include "ui/picture/diagram.h"

namespace ringlab {

/// The positions as a straight line, which may bend into the ring while the step plays.
class LineSketch final : public Diagram {
public:
    static constexpr std::size_t mostTokens = 100;

    LineSketch(DiagramInput input, bool bends) : input_(std::move(input)), bends_(bends) {}

    /// The markers stand for the databases.
    Seating seating() const override { return {}; }
    void paintField(QPainter& /*painter*/, Look /*look*/, const Frame& /*frame*/) const override {}
    void paintMarks(QPainter& painter, const Frame& frame) const override;
    std::optional<Hit> hitAt(QPointF point) const override;
    std::vector<LegendEntry> legend() const override;

private:
    double radius() const;
    /// The point at a fraction of the way along, and some way to the side that becomes the ring's outside.
    QPointF pointAt(double turn, double outward, double bend) const;
    /// For a label that begins this far outside the line, or inside it.
    QRectF boxBeside(double turn, double outward, double bend, QSizeF size) const;
    void paintStretch(QPainter& painter, double begin, double end, const QColor& color, double bend) const;
    void paintKeys(QPainter& painter, double bend, const Theme& theme) const;
    void paintTokens(QPainter& painter, double bend, const Theme& theme) const;
    /// A database's colour, or grey while the line's ends have not met and the turn has no token ahead of it.
    QColor colorAt(double turn, NodeId owner, double bend, const Theme& theme) const;

    DiagramInput input_;
    bool bends_;
};

} // namespace ringlab
