#include "ui/features/stage/field_cache.h"

#include <QPainter>
#include <QThreadPool>

namespace ringlab {

QImage Canvas::blank(const Theme& theme) const {
    QImage image(size * pixelRatio, QImage::Format_RGB32);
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
            return drawn;
        });
    image = task->get_future().share();
    // Even when we wait for it, this pool is the quicker place: on any other thread, Qt hands each
    // small fill to the pool and waits, which costs more than the fill.
    QThreadPool::globalInstance()->start([task] { (*task)(); });
}

const QImage& FieldCache::image(Look look) {
    prepare(look);
    return images_[static_cast<std::size_t>(look)].get();
}

} // namespace ringlab
