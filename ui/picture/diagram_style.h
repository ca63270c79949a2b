#pragma once

#include "core/model/layers.h"
#include "ui/picture/frame.h"

#include <QByteArray>

class QPainter;

namespace ringlab {

struct DiagramStyle {
    Layers layers;
    /// For a question: no arc, key or count shows who owns what.
    bool isNeutral = false;
    /// In a crowd, the only databases that keep their colours, ascending.
    std::optional<std::vector<NodeId>> coloured;

    bool shows(Layer layer) const { return layers.shows(layer); }
    bool showsOwners() const { return !isNeutral && shows(Layer::Arcs); }
    /// Whether a layer is on. If it is, what is painted from here on belongs to it.
    bool enters(QPainter& painter, Layer layer) const;
    bool hasColour(NodeId node) const { return !coloured || std::ranges::binary_search(*coloured, node); }
    QColor colorOf(NodeId node, const Frame& frame) const {
        return frame.theme->nodeColor(hasColour(node) || node == frame.highlighted ? node : noNode);
    }
};

/// What is painted from here on belongs to this layer.
void markLayer(QPainter& painter, Layer layer);
/// Sorts what was painted into an SVG into a group for each layer, with the layer's name as its id.
QByteArray withLayerGroups(const QByteArray& svg);

} // namespace ringlab
