#pragma once

#include "ui/picture/chord/finger_story.h"
#include "ui/picture/ring/ring_diagram.h"

namespace ringlab {

/// Chord: a ring with fingers across its middle, and their table beside it.
class ChordDiagram final : public Diagram {
public:
    ChordDiagram(const DiagramInput& input, Zoom zoom);

    Seating seating() const override { return ring_.seating(); }
    void blockRoom(LabelRoom& room) override;
    void placeLabels(LabelRoom& room) override;
    void paintField(QPainter& painter, Look look, const Frame& frame) const override {
        ring_.paintField(painter, look, frame);
    }
    void paintBehind(QPainter& painter, const Frame& frame) const override;
    void paintMarks(QPainter& painter, const Frame& frame) const override;
    std::optional<Hit> hitAt(QPointF point) const override;
    std::vector<LegendEntry> legend() const override;
    std::optional<QPointF> pointOfKey(KeyRank rank) const override { return ring_.pointOfKey(rank); }
    QPainterPath outlineOfArc(double begin, double end) const override {
        return ring_.outlineOfArc(begin, end);
    }
    const RingGeometry* ring() const override { return ring_.ring(); }

private:
    struct Chord {
        enum class Kind { Finger, Changed, Hop };

        Kind kind = Kind::Finger;
        NodeId node = noNode;
        /// Its place among the hops.
        std::size_t number = 0;
        QPointF from;
        QPointF bend;
        QPointF to;
        QString text;
        std::optional<QRectF> label;

        QPointF pointAt(double part) const;
        bool crosses(const QRectF& box) const;
    };

    /// Takes the tables' room out of the ring's.
    DiagramInput besideTables(DiagramInput input);
    void addChord(Chord chord, NodeId to);
    void paintChord(QPainter& painter, const Chord& chord, const Frame& frame) const;

    FingerStory story_;
    DiagramStyle style_;
    QRectF tables_;
    RingDiagram ring_;
    std::vector<Chord> chords_;
};

} // namespace ringlab
