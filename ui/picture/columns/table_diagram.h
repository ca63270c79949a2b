#pragma once

#include "ui/picture/columns/column_diagram.h"

namespace ringlab {

/// A lookup table as a grid, read like a page, each cell in its owner's colour.
class TableDiagram final : public ColumnDiagram {
public:
    explicit TableDiagram(const DiagramInput& input);

    void paintField(QPainter& painter, Look look, const Frame& frame) const override;
    void paintMarks(QPainter& painter, const Frame& frame) const override;
    std::optional<Hit> hitAt(QPointF point) const override;
    std::vector<LegendEntry> legend() const override;

private:
    /// The table's cell that a square of the grid shows.
    std::size_t cellAt(std::size_t square) const;
    void paintLabel(QPainter& painter, const QRectF& box, std::size_t cell, NodeId owner, const QColor& fill,
                    const Theme& theme) const;
    QRectF boxOf(std::size_t square) const;
    /// The cell's owner before the step, if it had another.
    std::optional<NodeId> previousOwner(std::size_t cell) const;

    const CellTable& table_;
    /// A square stands for one cell in this many.
    std::size_t stride_ = 1;
    std::size_t squares_ = 0;
    std::size_t across_ = 1;
    double side_ = 0;
    /// Where the found key's name is. It hides the labels under it.
    QRectF tag_;
};

} // namespace ringlab
