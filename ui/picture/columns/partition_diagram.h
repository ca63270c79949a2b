#pragma once

#include "ui/picture/diagram.h"

namespace ringlab {

/// Fixed partitions, grouped under the databases that hold them.
class PartitionDiagram final : public Diagram {
public:
    explicit PartitionDiagram(const DiagramInput& input);

    Seating seating() const override;
    void blockRoom(LabelRoom& room) override { room.block(board_); }
    void paintField(QPainter& painter, Look look, const Frame& frame) const override;
    void paintBehind(QPainter& painter, const Frame& frame) const override;
    void paintMarks(QPainter& painter, const Frame& frame) const override;
    std::optional<Hit> hitAt(QPointF point) const override;
    std::vector<LegendEntry> legend() const override;

private:
    enum class Fate { Stays, Leaves, Arrives };

    /// One copy of a partition, under one database.
    struct Square {
        std::size_t cell = 0;
        std::size_t seat = 0;
        Fate fate = Fate::Stays;
        bool isFirstCopy = true;
        bool wasMissing = false;
        bool isMissing = false;
        QRectF box;
    };

    /// A found key's name, beside a square that holds the key.
    struct Tag {
        QRectF square;
        QRectF box;
        QString name;
    };

    void placeTags();
    bool isUnderTag(const QRectF& label) const;
    void addSquares(std::size_t cell);
    void arrange();
    QRectF groupOf(std::size_t seat) const;
    void paintSquare(QPainter& painter, const Square& square, Look look, const Frame& frame) const;

    DiagramInput input_;
    const CellTable& table_;
    /// One partition in so many is drawn.
    std::size_t stride_ = 1;
    std::vector<Square> squares_;
    std::vector<Tag> tags_;
    double pitch_;
    double databaseWidth_;
    QRectF board_;
    bool marksChanges_ = false;
};

} // namespace ringlab
