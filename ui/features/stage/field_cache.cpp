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

void mixInto(QImage& target, const QImage& from, const QImage& to, double part) {
    uchar* const out = target.bits();
    if (out == nullptr) {
        throw std::bad_alloc();
    }
    const uchar* const fromBytes = from.constBits();
    const uchar* const toBytes = to.constBits();
    const auto size = static_cast<std::size_t>(target.sizeInBytes());
    const auto weight = static_cast<std::uint16_t>(std::lround(256 * part));
    const auto rest = static_cast<std::uint16_t>(256 - weight);
    // Four pixels at a time. Qt blends one at a time in a browser, which takes most of a frame.
    using Pixels = std::uint16_t __attribute__((vector_size(16)));
    const auto mixAt = [&](std::size_t offset, auto length) {
        Pixels one{};
        Pixels other{};
        std::memcpy(&one, fromBytes + offset, length);
        std::memcpy(&other, toBytes + offset, length);
        const Pixels mixed = (((one & 0xFF) * rest + (other & 0xFF) * weight) >> 8) |
                             (((one >> 8) * rest + (other >> 8) * weight) & 0xFF00);
        std::memcpy(out + offset, &mixed, length);
    };
    std::size_t offset = 0;
    for (; offset + sizeof(Pixels) <= size; offset += sizeof(Pixels)) {
        mixAt(offset, std::integral_constant<std::size_t, sizeof(Pixels)>());
    }
    mixAt(offset, size - offset);
}

} // namespace ringlab
