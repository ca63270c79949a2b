#pragma once

#include "ui/picture/diagram.h"

namespace ringlab {

/// An arrow for each flow, with its count beside it.
class FlowArrows {
public:
    /// Nothing if some count would cover an arrow or another label. The room is then as it was.
    static std::optional<FlowArrows> layOut(const Scene& scene, const Seating& seating, LabelRoom& room);

    std::size_t count() const { return arrows_.size(); }
    void paint(QPainter& painter, const Frame& frame) const;
    std::optional<Flow> flowAt(QPointF point) const;

private:
    struct Arrow {
        Flow flow;
        /// Of the end that is not the hub.
        NodeId colour = noNode;
        QPointF from;
        QPointF control;
        QPointF to;
        /// The part of the curve that lies outside both databases.
        double begin = 0;
        double end = 1;
        double width = 0;
        QString text;
        QRectF label;

        QPointF at(double progress) const;
        std::vector<QRectF> boxesBeside(QSizeF size, bool nearSource) const;
        /// The count takes the end away from the hub, where it cannot be taken for its neighbour's.
        void labelAsSpoke(QSizeF size, bool isOutward, LabelRoom& room);
    };

    bool placeLabels(const Scene& scene, bool namesEnds, LabelRoom& room);
    void paintArrow(QPainter& painter, const Arrow& arrow, double flight, const Theme& theme) const;

    std::vector<Arrow> arrows_;
    QFont font_;
    /// Otherwise only requests change their way, and the arrows are dashed.
    bool carriesData_ = true;
};

} // namespace ringlab
