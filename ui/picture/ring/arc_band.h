#pragma once

#include "ui/picture/diagram.h"
#include "ui/picture/ring/ring_geometry.h"

namespace ringlab {

/// The ring itself: a band for each copy, from the outside in, in the colours of whoever holds the data
/// there.
class ArcBand {
public:
    static std::size_t bandCount(const Scene& scene, const DiagramStyle& style);
    ArcBand(const Scene& scene, const RingGeometry& ring, DiagramStyle style);

    std::size_t count() const { return count_; }
    double radiusOf(std::size_t band) const {
        return ring_.radius() - static_cast<double>(band) * (thickness_ + gap);
    }
    double outerRadius() const { return ring_.radius() + thickness_ / 2; }
    double innerRadius() const { return radiusOf(count_ - 1) - thickness_ / 2; }
    /// Looks for a place where "1st", "2nd" and so on can be written on the bands.
    void placeLabels(LabelRoom& room);
    void paint(QPainter& painter, Look look, const Frame& frame) const;
    std::optional<Hit> hitAt(QPointF point) const;
    std::vector<LegendEntry> legend() const;

private:
    static constexpr double gap = 1.5;

    /// Turns over which nothing differs, before the step or after it.
    struct Segment {
        double begin = 0;
        double end = 0;
        CopyList before;
        CopyList after;
    };

    /// How part of one band is painted.
    struct Stroke {
        double begin = 0;
        double end = 0;
        Copy copy;
        /// It is what the step changed, or what the user points at.
        bool standsOut = false;
    };

    std::vector<double> cuts() const;
    /// Returns false if the state has too many tokens in view to cut at each.
    bool addCuts(const State& state, std::vector<double>& turns) const;
    std::vector<Stroke> strokesOf(std::size_t band, Look look, const Frame& frame) const;
    void paintStroke(QPainter& painter, const Stroke& stroke, double radius, bool dimsTheRest,
                     const Frame& frame) const;
    void paintHole(QPainter& painter, double first, double last, double radius, const QColor& hatching,
                   const Theme& theme) const;
    void paintHighlighted(QPainter& painter, const Frame& frame) const;
    void letter(QPainter& painter, double first, double last, double radius, NodeId owner,
                const Theme& theme) const;

    const Scene& scene_;
    const RingGeometry& ring_;
    DiagramStyle style_;
    std::size_t count_;
    double thickness_;
    std::vector<Segment> segments_;
    bool marksChanges_ = false;
    /// The place at which the bands are named.
    std::optional<double> named_;
};

} // namespace ringlab
