#pragma once

#include <map>
#include <optional>

namespace ringlab {

/// The parts of a picture that can be switched off, from the back to the front.
enum class Layer {
    Caption,
    Legend,
    Chart,
    Arcs,
    Copies,
    Scale,
    Marks,
    Flows,
    Keys,
    Tokens,
    Databases,
    Counts,
    Lookups,
    Traffic,
    KeyNames,
    TokenNames,
    Positions
};

/// A plain picture is a figure for a textbook.
enum class FigureStyle { Full, Plain };

/// A style, and the layers that are switched on top of it.
struct Layers {
    std::optional<FigureStyle> style;
    std::map<Layer, bool> switched;

    bool isPlain() const { return style == FigureStyle::Plain; }
    bool isAskedFor(Layer layer) const { return switched.contains(layer) && switched.at(layer); }

    bool shows(Layer layer) const {
        if (const auto wish = switched.find(layer); wish != switched.end()) {
            return wish->second;
        }
        switch (layer) {
        case Layer::Caption:
        case Layer::Legend:
        case Layer::Chart:
        case Layer::Scale:
        case Layer::Counts:
            return !isPlain();
        case Layer::TokenNames:
        case Layer::Positions:
            return isPlain();
        default:
            return true;
        }
    }

    /// With other choices laid over these. A style starts afresh.
    Layers with(Layers over) const {
        if (!over.style) {
            over.style = style;
            over.switched.insert(switched.begin(), switched.end());
        }
        return over;
    }

    bool operator==(const Layers&) const = default;
};

} // namespace ringlab
