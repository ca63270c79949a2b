#pragma once

#include "ui/picture/columns/column_diagram.h"

namespace ringlab {

/// Range sharding: the keys in order along a line, over a band for each copy that is cut into ranges.
class RangeDiagram final : public ColumnDiagram {
public:
    explicit RangeDiagram(const DiagramInput& input);

    void paintField(QPainter& painter, Look look, const Frame& frame) const override;
    void paintMarks(QPainter& painter, const Frame& frame) const override;
    std::optional<Hit> hitAt(QPointF point) const override;
    std::vector<LegendEntry> legend() const override;
    std::optional<QPointF> pointOfKey(KeyRank rank) const override {
        return QPointF(acrossOf(rank), band_.top() - 10);
    }

private:
    /// Part of a range whose keys are all held alike.
    struct Segment {
        double left = 0;
        double right = 0;
        std::vector<NodeId> holders;
        KeyRank begin = 0;
        KeyRank end = 0;
    };

    /// A key's name, or the first key of a range, written aslant over its place.
    struct Name {
        double across = 0;
        QString text;
        bool beginsRange = false;
        /// The step made that range.
        bool isNew = false;
    };

    const HashedKeys& keys() const { return *scene().after().keys; }
    KeyRank endOf(std::size_t range) const {
        return range + 1 < ranges_.size() ? ranges_[range + 1].begin : keys().size();
    }
    double acrossIn(std::size_t range, double rank) const;
    double acrossOf(KeyRank rank) const;
    double acrossOf(const std::string& name) const;
    bool isNew(std::size_t range) const;
    QFont nameFont(bool isBold) const;
    void placeNames();
    std::vector<Segment> segmentsOf(const State& state) const;
    void paintSegment(QPainter& painter, const Segment& segment, Look look, const Frame& frame) const;
    /// From a segment to its owner.
    void paintLink(QPainter& painter, const Segment& segment, const Frame& frame) const;
    void paintNames(QPainter& painter, Look look, const Frame& frame) const;

    std::span<const KeyRange> ranges_;
    /// Each range is as wide as its keys and so many more, so that an empty one shows.
    double padding_ = 0;
    std::size_t bandCount_ = 1;
    int nameSize_ = 0;
    double longestName_ = 0;
    QRectF band_;
    std::vector<Name> names_;
};

} // namespace ringlab
