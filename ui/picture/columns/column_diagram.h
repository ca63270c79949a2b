#pragma once

#include "ui/picture/diagram.h"

namespace ringlab {

/// For strategies without a ring: the databases stand in a row, with the strategy's own picture on a board
/// above them and the arrows hanging below.
class ColumnDiagram : public Diagram {
public:
    Seating seating() const override;
    void blockRoom(LabelRoom& room) override { room.block(board_); }

protected:
    /// The margin is kept free at the left of the columns.
    ColumnDiagram(const DiagramInput& input, double leftMargin = 0);

    const Scene& scene() const { return input_.scene; }
    const std::vector<NodeId>& cast() const { return input_.cast; }
    const Lookup* lookup() const {
        return input_.lookups.empty() || !style().shows(Layer::Lookups) ? nullptr : &input_.lookups.front();
    }
    const DiagramStyle& style() const { return input_.style; }
    /// The seat of a node, or the cast's size if it has none.
    std::size_t seatOf(NodeId node) const;
    /// The state that a look shows. Before a change of strategy there is nothing of this kind to show.
    const State& stateIn(Look look) const;

    const QRectF& board() const { return board_; }
    /// The part of the board above one database.
    QRectF columnOf(std::size_t seat) const;
    void paintTitle(QPainter& painter, const QString& title, const Theme& theme) const;

private:
    DiagramInput input_;
    QRectF board_;
    double pitch_;
    double firstMiddle_;
};

} // namespace ringlab
