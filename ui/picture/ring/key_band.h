#pragma once

#include "ui/picture/diagram.h"
#include "ui/picture/ring/ring_geometry.h"

namespace ringlab {

/// The keys, just inside the ring: named dots, plain dots, or columns that show their density.
class KeyBand {
public:
    /// Without colours by owner, columns are grey: a column then spans many owners.
    KeyBand(const Scene& scene, const RingGeometry& ring, double outerRadius, bool coloursByOwner,
            DiagramStyle style);

    double innerRadius() const { return outerRadius_ - depth_; }

    std::optional<QPointF> pointOf(KeyRank rank) const;

    void placeLabels(LabelRoom& room, const std::vector<Lookup>& except);
    void paint(QPainter& painter, Look look, const Frame& frame) const;
    void paintLabels(QPainter& painter, const Frame& frame) const;
    std::optional<Hit> hitAt(QPointF point) const;
    std::vector<LegendEntry> legend() const;

private:
    struct Dot {
        KeyRank rank = 0;
        QPointF centre;
    };

    struct Column {
        double place = 0;
        KeyRank begin = 0;
        KeyRank end = 0;
    };

    struct Label {
        KeyRank rank = 0;
        QString text;
        QRectF box;
        QPointF dot;
        /// It gets a leader line however near it is.
        bool isInDoubt = false;
    };

    std::vector<Dot> dotsOf(const State& state) const;
    std::vector<Column> columnsOf(const State& state) const;
    int columnCount() const;
    double radiusOf(KeyId key) const;
    /// Boxes of a size round a point in the band, the best first, that stay inside the ring.
    std::vector<QRectF> boxesNear(QPointF point, QSizeF size) const;
    void paintDots(QPainter& painter, Look look, const Frame& frame) const;
    void paintColumns(QPainter& painter, Look look, const Frame& frame) const;

    const Scene& scene_;
    const RingGeometry& ring_;
    double outerRadius_;
    double depth_;
    bool coloursByOwner_;
    DiagramStyle style_;
    std::size_t countInView_ = 0;
    bool showsDots_ = true;
    double dotRadius_ = 0;
    std::vector<Dot> dots_;
    std::vector<Column> columns_;
    std::vector<Label> labels_;
};

} // namespace ringlab
