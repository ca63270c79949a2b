#include "ui/platform/platform.h"

#include <QTimer>

#include <chrono>

namespace ringlab {
namespace {

Platform* inUse = nullptr;

} // namespace

Platform::Platform() : replaced_(std::exchange(inUse, this)) {}

Platform::~Platform() {
    inUse = replaced_;
}

Platform& platform() {
    return *inUse;
}

void Platform::awaitFrame(QObject* context, const std::function<void()>& make) {
    // On a steady beat, however long the last frame took.
    constexpr std::chrono::milliseconds beat(16);
    const auto now =
        std::chrono::floor<std::chrono::milliseconds>(std::chrono::steady_clock::now().time_since_epoch());
    QTimer::singleShot(beat - now % beat, Qt::PreciseTimer, context, make);
}

} // namespace ringlab
