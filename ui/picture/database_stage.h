#pragma once

#include "ui/picture/charted_loads.h"
#include "ui/picture/diagram.h"

namespace ringlab {

/// The databases to show, in joining order: all of a few, or those of a crowd that matter most in this step.
std::vector<NodeId> chooseCast(const Scene& scene, const std::vector<NodeId>& wanted, QSizeF area);

/// The physical databases, and the counted ribbons along which keys fly between them.
class DatabaseStage {
public:
    DatabaseStage(const Scene& scene, std::vector<NodeId> cast, Seating seating, DiagramStyle style,
                  LabelRoom& room);

    void paint(QPainter& painter, const Frame& frame) const;
    std::optional<Hit> hitAt(QPointF point) const;
    std::vector<LegendEntry> legend() const;
    /// The part of the legend that says what a crowd leaves undrawn.
    std::vector<LegendEntry> omissions() const;

    /// Where a database stands after the step, if it is shown.
    std::optional<QRectF> boxOf(NodeId node) const;
    /// The databases whose names do not fit on them.
    std::vector<LegendEntry> unnamedDatabases() const;

private:
    struct Ribbon {
        Flow flow;
        QPointF from;
        QPointF control;
        QPointF to;
        /// The part of the curve that lies outside both databases.
        double begin = 0;
        double end = 1;
        double width = 0;
        QRectF count;

        QPointF at(double progress) const;
    };

    void addRibbon(Flow flow, LabelRoom& room);
    QFont countFont() const;
    bool nameFits(NodeId node) const;
    void paintRibbon(QPainter& painter, const Ribbon& ribbon, const Frame& frame) const;
    void paintFlyingKeys(QPainter& painter, const Ribbon& ribbon, const Frame& frame) const;
    void paintDatabase(QPainter& painter, std::size_t seat, const Frame& frame) const;

    const Scene& scene_;
    ChartedLoads loads_;
    std::vector<NodeId> cast_;
    Seating seating_;
    DiagramStyle style_;
    std::vector<Ribbon> ribbons_;
};

} // namespace ringlab
