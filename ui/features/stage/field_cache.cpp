#include "ui/features/stage/field_cache.h"

#include "core/base/mixing.h"
#include "core/base/threads.h"
#include "ui/platform/platform.h"

#include <QPainter>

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

const Picture& PendingPicture::get() {
    const std::scoped_lock lock(layingOut_);
    return picture_ ? *picture_ : picture_.emplace(scene_, size_, options_);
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
            picture->get().paintField(painter, look, frame);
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
    // Qt blends one pixel at a time in a browser, which takes most of a frame.
    mixBytes({out, static_cast<std::size_t>(target.sizeInBytes())}, from.constBits(), to.constBits(), part);
}

bool FieldCache::isBeingDrawn() const {
    return std::ranges::any_of(images_, [](const std::shared_future<QImage>& image) {
        return image.valid() && image.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
    });
}

} // namespace ringlab
