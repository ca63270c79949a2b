#pragma once

#include "ui/picture/diagram.h"

namespace ringlab {

/// Modulo with a few keys, worked out line by line: "6 mod 3 = 0", and after the step "6 mod 4 = 2".
class RemainderTable final : public Diagram {
public:
    static bool canShow(const DiagramInput& input);
    explicit RemainderTable(const DiagramInput& input);

    Seating seating() const override;
    void blockRoom(LabelRoom& room) override { room.block(board_); }
    void paintField(QPainter& painter, Look look, const Frame& frame) const override;
    void paintMarks(QPainter& /*painter*/, const Frame& /*frame*/) const override {}
    std::optional<Hit> hitAt(QPointF point) const override;
    std::vector<LegendEntry> legend() const override;
    std::optional<QPointF> pointOfKey(KeyRank rank) const override;

private:
    struct Row {
        Lookup before;
        Lookup after;
    };

    /// Row 0 is the heading. The columns are the key, the sum before if there is one, the sum now, and the
    /// verdict.
    QRectF cell(std::size_t row, int column) const;
    /// Above each database, the remainder that leads to it.
    void paintRemainders(QPainter& painter, const Theme& theme) const;
    void paintSum(QPainter& painter, const QRectF& box, const State& state, const Lookup& key, bool isWorked,
                  const Frame& frame) const;

    DiagramInput input_;
    bool hasBefore_;
    std::vector<Row> rows_;
    QRectF board_;
    double rowHeight_;
};

} // namespace ringlab
