#pragma once

#include "ui/picture/charted_loads.h"
#include "ui/picture/flow_arrows.h"
#include "ui/picture/flow_columns.h"

namespace ringlab {

/// The databases to show, in joining order: all of a few, or those of a crowd that matter most in this step.
std::vector<NodeId> chooseCast(const Scene& scene, const std::vector<NodeId>& wanted, QSizeF area);

/// The physical databases, what they store, and the data that passes between them.
class DatabaseStage {
public:
    DatabaseStage(const DiagramInput& input, Seating seating, LabelRoom& room);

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
    using Seat = Seating::Seat;

    /// A few words beside a database.
    struct Tag {
        enum class Kind { Missing, Total, TokenPosition, Rack, Remark };

        NodeId node = noNode;
        Kind kind = Kind::Rack;
        QString text;
        QFont font;
        QRectF box;
    };

    void addTag(const Seat& seat, Tag::Kind kind, const QString& text, LabelRoom& room);
    /// What explains its share or its step, and has no other sign.
    QString remarkOn(const Seat& seat) const;
    void addTags(bool withTotals, LabelRoom& room);
    bool nameFits(NodeId node) const;
    void paintDatabase(QPainter& painter, const Seat& seat, const Frame& frame) const;
    void paintHolderNumber(QPainter& painter, NodeId node, const QRectF& box, const Frame& frame) const;
    void paintTag(QPainter& painter, const Tag& tag, const Frame& frame) const;

    const Scene& scene_;
    DiagramStyle style_;
    ChartedLoads loads_;
    Seating seating_;
    /// The found key's holders, or its only owner where no arrow leads to that.
    std::vector<NodeId> holders_;
    /// By node id: whether it takes part in a step that sends data. Empty if the step sends none.
    std::vector<bool> takesPart_;
    std::optional<FlowArrows> arrows_;
    std::optional<FlowColumns> columns_;
    std::vector<Tag> tags_;
};

} // namespace ringlab
