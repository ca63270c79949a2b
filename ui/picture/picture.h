#pragma once

#include "ui/picture/caption_block.h"
#include "ui/picture/database_stage.h"
#include "ui/picture/diagram.h"
#include "ui/picture/ring/ring_geometry.h"
#include "ui/picture/spotlights.h"
#include "ui/picture/traffic_layer.h"

#include <memory>

namespace ringlab {

/// The least room that a compact picture needs.
inline constexpr QSizeF compactPictureSize(390, 440);

struct PictureOptions {
    Zoom zoom;
    /// Keys whose lookups are drawn.
    std::vector<std::string> foundKeys;
    /// Databases to show even in a crowd.
    std::vector<NodeId> featured;
    /// Replaces the scene's own. An empty one takes no room.
    std::optional<Caption> caption;
    /// Spells out names that are too long for their databases, where no list beside the picture does.
    bool namesInLegend = false;
    /// One pane of a comparison: a short caption, and a legend only of what is left out.
    bool isCompact = false;
    /// Laid over the scene's own.
    Layers layers;
    /// For a question: nothing shows who owns what.
    bool isNeutral = false;
    /// The outcome is held back: the caption tells only the event, and there is no legend.
    bool isWithheld = false;
};

/// The layers in force. A few tokens in a small space have their positions printed, unless the user says no.
Layers layersOf(const Scene& scene, const Layers& over = {});

/// A scene laid out for one size: caption, diagram, databases and legend. The window and every export draw
/// this.
class Picture {
public:
    /// The field of a frame is part of the way from one look to another. At either end, both are the same.
    struct Blend {
        Look from;
        Look to;
        double part;
    };

    Picture(ScenePointer scene, QSizeF size, const PictureOptions& options);

    /// With no cache. The last frame is all vectors; an earlier one needs a painter on an image.
    void paintDirectly(QPainter& painter, const Frame& frame) const;
    void paintStill(QPainter& painter, const Theme& theme) const {
        paintDirectly(painter, {.theme = &theme});
    }

    /// The parts of a frame, for the window, which keeps each look of the field.
    Blend blendAt(const Frame& whole) const;
    void paintField(QPainter& painter, Look look, const Frame& frame) const;
    void paintOverField(QPainter& painter, const Frame& whole) const;

    std::optional<Hit> hitAt(QPointF point) const;
    /// Null if the strategy has no ring.
    const RingGeometry* ring() const { return diagram_->ring(); }
    std::optional<QRectF> databaseBox(NodeId node) const { return stage_->boxOf(node); }
    std::optional<QPointF> pointOfKey(KeyRank rank) const { return diagram_->pointOfKey(rank); }
    const std::vector<QRectF>& labelBoxes() const { return room_.labels(); }

private:
    /// The headroom is kept free for callouts.
    void layOut(const QRectF& whole, const PictureOptions& options, double headroom = 0);
    /// Gives the height that it takes.
    double placeCaption(const PictureOptions& options);
    std::vector<LegendEntry> legendEntries(const PictureOptions& options) const;

    ScenePointer scene_;
    QSizeF size_;
    DiagramStyle style_;
    CaptionBlock caption_;
    bool hasCaption_ = false;
    LabelRoom room_{QRectF()};
    std::unique_ptr<Diagram> diagram_;
    std::unique_ptr<DatabaseStage> stage_;
    std::unique_ptr<TrafficLayer> traffic_;
    Spotlights spotlights_;
    Legend legend_;
};

} // namespace ringlab
