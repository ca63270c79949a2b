#pragma once

#include <QImage>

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

private:
    GifFileType* gif_;
    QImage previous_;
};

} // namespace ringlab
