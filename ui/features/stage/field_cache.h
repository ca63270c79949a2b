#pragma once

#include "ui/picture/picture.h"

#include <QImage>

#include <array>
#include <future>

namespace ringlab {

/// The pixels of a widget that shows a picture.
struct Canvas {
    QSize size;
    double pixelRatio = 1;
    /// Widget pixels to a unit of the picture.
    double scale = 1;

    QImage blank(const Theme& theme) const;

    bool operator==(const Canvas&) const = default;
};

/// A picture's arcs and keys in each look, drawn once. An animation frame then only blends two images.
class FieldCache {
public:
    FieldCache(std::shared_ptr<const Picture> picture, Canvas canvas, Frame frame)
        : picture_(std::move(picture)), canvas_(canvas), frame_(std::move(frame)) {}

    const Canvas& canvas() const { return canvas_; }

    /// Starts drawing a look that will be needed soon.
    void prepare(Look look);
    const QImage& image(Look look);
    /// One look on its way to another, from 0 to 1. It lasts until the next call.
    const QImage& mixed(Look from, Look to, double part);

private:
    std::shared_ptr<const Picture> picture_;
    Canvas canvas_;
    Frame frame_;
    std::array<std::shared_future<QImage>, 3> images_;
    QImage mixed_;
};

} // namespace ringlab
