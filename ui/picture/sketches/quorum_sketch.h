#pragma once

#include "ui/picture/diagram.h"

namespace ringlab {

/// One write and one later read of the found key, and the copies on which their quorums meet.
class QuorumSketch final : public Diagram {
public:
    static bool canShow(const DiagramInput& input);
    explicit QuorumSketch(const DiagramInput& input);

    Seating seating() const override;
    void blockRoom(LabelRoom& room) override { room.block(input_.area); }
    void paintField(QPainter& /*painter*/, Look /*look*/, const Frame& /*frame*/) const override {}
    void paintBehind(QPainter& painter, const Frame& frame) const override;
    void paintMarks(QPainter& /*painter*/, const Frame& /*frame*/) const override {}
    std::optional<Hit> hitAt(QPointF /*point*/) const override { return std::nullopt; }
    std::vector<LegendEntry> legend() const override { return {}; }

private:
    QPointF seatOf(std::size_t holder) const;
    /// The outline round some neighbouring holders, and the request that goes to them or comes from them.
    void paintRequest(QPainter& painter, bool isWrite, const Theme& theme) const;

    DiagramInput input_;
    std::vector<NodeId> holders_;
    std::size_t written_;
    std::size_t read_;
    double pitch_;
};

} // namespace ringlab
