#pragma once

#include "ui/picture/diagram.h"

namespace ringlab {

/// For a step in which every database sends to every other: nothing but the two columns.
class FlowDiagram final : public Diagram {
public:
    explicit FlowDiagram(const DiagramInput& input) : area_(input.area.adjusted(8, 6, -8, -10)) {}

    Seating seating() const override {
        const double spare = std::max(0.0, area_.width() - 760) / 2;
        return {.columns = area_.adjusted(spare, 0, -spare, 0)};
    }
    void paintField(QPainter& /*painter*/, Look /*look*/, const Frame& /*frame*/) const override {}
    void paintMarks(QPainter& /*painter*/, const Frame& /*frame*/) const override {}
    std::optional<Hit> hitAt(QPointF /*point*/) const override { return std::nullopt; }
    std::vector<LegendEntry> legend() const override { return {}; }

private:
    QRectF area_;
};

} // namespace ringlab
