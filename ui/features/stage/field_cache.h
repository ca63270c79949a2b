#pragma once

#include "ui/picture/picture.h"

#include <QImage>

#include <array>
#include <future>
#include <mutex>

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

/// Makes an image so far on the way from one to another, from 0 to 1. All are of one canvas, and the target
/// may be one of the others.
void mixInto(QImage& target, const QImage& from, const QImage& to, double part);

/// A picture that is laid out by whichever thread needs it first.
class PendingPicture {
public:
    PendingPicture(ScenePointer scene, QSizeF size, PictureOptions options)
        : scene_(std::move(scene)), size_(size), options_(std::move(options)) {}

    const Picture& get();

private:
    ScenePointer scene_;
    QSizeF size_;
    PictureOptions options_;
    std::mutex layingOut_;
    std::optional<Picture> picture_;
};

/// A picture's arcs and keys in each look, drawn once. An animation frame then only blends two images.
class FieldCache {
public:
    FieldCache(std::shared_ptr<PendingPicture> picture, Canvas canvas, Frame frame)
        : picture_(std::move(picture)), canvas_(canvas), frame_(std::move(frame)) {}

    const Canvas& canvas() const { return canvas_; }

    /// Starts drawing a look that will be needed soon.
    void prepare(Look look);
    bool isBeingDrawn() const;
    const QImage& image(Look look);

private:
    std::shared_ptr<PendingPicture> picture_;
    Canvas canvas_;
    Frame frame_;
    std::array<std::shared_future<QImage>, 3> images_;
};

} // namespace ringlab
