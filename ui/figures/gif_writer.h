#pragma once

#include "core/base/threads.h"

#include <QImage>

#include <future>

struct GifFileType;
class QIODevice;

namespace ringlab {

/// Writes a looping GIF. Each frame has a palette of its own, is not dithered, and holds only what changed.
class GifWriter {
public:
    GifWriter(QIODevice& out, QSize size);
    /// Ends the file.
    ~GifWriter();
    GifWriter(const GifWriter&) = delete;
    GifWriter& operator=(const GifWriter&) = delete;

    /// The frame must be opaque and of the writer's size.
    void add(const QImage& frame, int hundredthsOfASecond);
    /// Waits for the last frame, which is packed while the next is painted.
    void finish();

private:
    void pack(const QImage& frame, int hundredthsOfASecond);

    GifFileType* gif_;
    QImage previous_;
    std::future<void> packing_;
    std::shared_ptr<Lane> lane_ = Lane::make();
};

} // namespace ringlab
