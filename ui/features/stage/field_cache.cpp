#include "ui/features/stage/field_cache.h"

#include "core/base/threads.h"
#include "ui/platform/platform.h"

#include <QPainter>

#include <cmath>
#include <cstring>

namespace ringlab {

QImage Canvas::blank(const Theme& theme) const {
    QImage image(size * pixelRatio, QImage::Format_RGB32);
    if (image.isNull()) {
        throw std::bad_alloc();
    }
    image.setDevicePixelRatio(pixelRatio);
    image.fill(theme.background);
    return image;
}

void FieldCache::prepare(Look look) {
    std::shared_future<QImage>& image = images_[static_cast<std::size_t>(look)];
    if (image.valid()) {
        return;
    }
    const auto task = std::make_shared<std::packaged_task<QImage()>>(
        [picture = picture_, canvas = canvas_, frame = frame_, look] {
            QImage drawn = canvas.blank(*frame.theme);
            QPainter painter(&drawn);
            painter.scale(canvas.scale, canvas.scale);
            picture->paintField(painter, look, frame);
            painter.end();
            drawn.convertTo(platform().windowPixels());
            return drawn;
        });
    image = task->get_future().share();
    Lane::forPainting().start([task] { (*task)(); });
}

const QImage& FieldCache::image(Look look) {
    prepare(look);
    return images_[static_cast<std::size_t>(look)].get();
}

const QImage& FieldCache::mixed(Look from, Look to, double part) {
    const QImage& first = image(from);
    const QImage& second = image(to);
    if (mixed_.isNull()) {
        mixed_ = second;
    }
    // Two pixels at a time. Qt blends one at a time in a browser, which takes most of a frame.
    constexpr std::uint64_t everyOtherByte = 0x00FF00FF00FF00FF;
    const auto weight = static_cast<std::uint64_t>(std::lround(256 * part));
    const uchar* const firstBytes = first.constBits();
    const uchar* const secondBytes = second.constBits();
    uchar* const out = mixed_.bits();
    if (out == nullptr) {
        throw std::bad_alloc();
    }
    const qsizetype last = mixed_.sizeInBytes() - 8;
    for (qsizetype offset = 0; offset < last + 8; offset += 8) {
        const qsizetype at = offset < last ? offset : last;
        std::uint64_t one = 0;
        std::uint64_t other = 0;
        std::memcpy(&one, firstBytes + at, sizeof(one));
        std::memcpy(&other, secondBytes + at, sizeof(other));
        const std::uint64_t low = (one & everyOtherByte) * (256 - weight) + (other & everyOtherByte) * weight;
        const std::uint64_t high =
            (one >> 8 & everyOtherByte) * (256 - weight) + (other >> 8 & everyOtherByte) * weight;
        const std::uint64_t pixels = (low >> 8 & everyOtherByte) | (high & ~everyOtherByte);
        std::memcpy(out + at, &pixels, sizeof(pixels));
    }
    return mixed_;
}

} // namespace ringlab
