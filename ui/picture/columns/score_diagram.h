#pragma once

#include "ui/picture/columns/column_diagram.h"

namespace ringlab {

/// For a strategy in which databases bid for keys: a row of scores for each of a few keys, the winner's
/// filled in.
class ScoreDiagram final : public ColumnDiagram {
public:
    explicit ScoreDiagram(const DiagramInput& input);

    void paintField(QPainter& painter, Look look, const Frame& frame) const override;
    void paintMarks(QPainter& painter, const Frame& frame) const override;
    std::optional<Hit> hitAt(QPointF point) const override;
    std::vector<LegendEntry> legend() const override;

private:
    struct Row {
        Lookup before;
        Lookup after;
        /// After the step; missing for a found name that is not a key of the scenario.
        std::optional<KeyRank> rank;

        bool moved() const { return firstOf(before.route.nodes) != firstOf(after.route.nodes); }
    };

    void chooseRows(std::size_t count);
    QRectF rowBox(std::size_t row) const;
    void paintRow(QPainter& painter, std::size_t row, Look look, const Frame& frame) const;

    std::vector<Row> rows_;
};

} // namespace ringlab
