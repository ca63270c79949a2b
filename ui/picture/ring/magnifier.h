#pragma once

#include "ui/picture/diagram.h"
#include "ui/picture/ring/ring_geometry.h"

namespace ringlab {

/// A few neighbouring tokens of a crowd, with their keys, enlarged in the middle of the ring.
class Magnifier {
public:
    /// Until the pointer moves it, it rests on the found key or on a token that the step is about.
    Magnifier(const DiagramInput& input, const RingGeometry& ring, double radius);

    double radius() const { return radius_; }
    /// The lens never moves, and so large a circle is slow to draw.
    void paintLens(QPainter& painter, const Theme& theme) const;
    void paint(QPainter& painter, const Frame& frame) const;

private:
    /// Part of the ring, in turns. It may begin before 0.
    struct Window {
        double begin = 0;
        double width = 1;
        QRectF strip;
        bool hasSubject = false;

        double across(double turn) const;
    };

    double restingTurn(const std::vector<Lookup>& lookups) const;
    std::vector<Token> tokensRound(double turn) const;
    QColor colorOf(NodeId node, const Window& window, const Theme& theme) const;
    void paintArcs(QPainter& painter, const Window& window, bool isAfter, const Frame& frame) const;
    void paintTokens(QPainter& painter, const Window& window, const std::vector<Token>& tokens,
                     const Frame& frame) const;
    /// Gives a sentence about them.
    QString paintKeys(QPainter& painter, const Window& window, bool isAfter, const Frame& frame) const;

    const Scene& scene_;
    DiagramStyle style_;
    const RingGeometry& ring_;
    double radius_;
    /// The state whose tokens are shown: the one before, if the step took the subject's away.
    const State* tokenState_;
    std::size_t bands_;
    double resting_ = 0;
    /// Who holds the stretch that was last drawn, which is the same for most frames.
    struct Sampled {
        const Holdings* held = nullptr;
        double begin = 0;
        std::vector<CopyList> copies;
    };
    mutable Sampled sampled_;
};

} // namespace ringlab
