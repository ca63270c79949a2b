#pragma once

#include "ui/picture/diagram.h"

#include <QPainterPath>

namespace ringlab {

/// Where many databases send to many: a column of senders and one of receivers, joined by bands.
class FlowColumns {
public:
    /// Databases outside the cast share one bar.
    FlowColumns(const Scene& scene, const std::vector<NodeId>& cast, const QRectF& area, DiagramStyle style,
                LabelRoom& room);

    /// Whether a row for each of this many databases can be read in that room.
    static bool fits(std::size_t databases, const QRectF& area);

    void paint(QPainter& painter, const Frame& frame) const;
    std::optional<Hit> hitAt(QPointF point) const;
    std::optional<QRectF> boxOf(NodeId node) const;
    std::vector<LegendEntry> legend() const;

private:
    struct Bar {
        NodeId node = noNode;
        bool isRight = false;
        double count = 0;
        QRectF box;
        QRectF label;
    };

    struct Band {
        std::size_t from = 0;
        std::size_t to = 0;
        bool stays = false;
        double count = 0;
        QPainterPath shape;
    };

    void sumBands(const std::vector<NodeId>& cast);
    void placeBars(const std::vector<NodeId>& cast, LabelRoom& room);
    QString nameOf(NodeId node) const;
    void paintBands(QPainter& painter, const Frame& frame) const;
    void paintLabel(QPainter& painter, const Bar& bar, const Theme& theme) const;

    const Scene& scene_;
    QRectF area_;
    DiagramStyle style_;
    QFont font_;
    /// Every sender gave its copies up, so the columns can be all the data before and after.
    bool showsStays_ = true;
    std::vector<Band> bands_;
    /// The left ones, then the right ones, each in the order of the cast and then the rest.
    std::vector<Bar> bars_;
};

} // namespace ringlab
