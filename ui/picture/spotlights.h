#pragma once

#include "ui/picture/database_stage.h"
#include "ui/picture/diagram.h"

namespace ringlab {

/// A step's marks: a halo round each marked thing, and its callout on a leader line.
class Spotlights {
public:
    Spotlights() = default;
    Spotlights(const Scene& scene, const Diagram& diagram, const DatabaseStage& stage, LabelRoom& room);

    /// The height of the tallest callout that found no free room, or 0.
    double missingRoom() const { return missingRoom_; }
    void paint(QPainter& painter, const Theme& theme) const;

private:
    struct Spotlight {
        QPainterPath outline;
        QStringList lines;
        QRectF box;
    };

    void placeCallout(Spotlight& light, const QString& text, LabelRoom& room);

    std::vector<Spotlight> lights_;
    double missingRoom_ = 0;
};

/// The database that a mark is on or about, even one that has just been removed. Otherwise noNode.
NodeId nodeOf(const Mark& mark, const Scene& scene);

} // namespace ringlab
