#pragma once

#include "ui/picture/columns/column_diagram.h"

namespace ringlab {

/// For a strategy that numbers its databases: a numbered bucket of keys above each one.
class BucketDiagram final : public ColumnDiagram {
public:
    explicit BucketDiagram(const DiagramInput& input);

    void paintField(QPainter& painter, Look look, const Frame& frame) const override;
    void paintMarks(QPainter& painter, const Frame& frame) const override;
    std::optional<Hit> hitAt(QPointF point) const override;
    std::vector<LegendEntry> legend() const override;

private:
    QRectF bucketBox(std::size_t seat) const;
    QRectF cellBox(std::size_t seat, std::size_t index) const;
    /// For each bucket, the ranks of its keys, those that stay first.
    std::vector<std::vector<KeyRank>> contents(const State& state) const;
    void paintBucket(QPainter& painter, std::size_t seat, const State& state, const Frame& frame) const;
    void paintKeys(QPainter& painter, const State& state, bool marksMoves, const Frame& frame) const;
    void paintLevels(QPainter& painter, Look look, const Frame& frame) const;

    std::uint32_t fullest_ = 1;
    /// Empty when the keys are too many to draw one by one.
    QSizeF cell_;
    bool namesKeys_ = false;
    std::vector<std::vector<KeyRank>> contents_;
};

} // namespace ringlab
