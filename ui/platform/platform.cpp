#include "ui/platform/platform.h"

#include <QGuiApplication>
#include <QScreen>
#include <QTimer>
#include <QWidget>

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

QScreen* Platform::classScreen(const QWidget& window) const {
    const QScreen* main = QGuiApplication::primaryScreen();
    const QList<QScreen*> screens = QGuiApplication::screens();
    // A mirrored screen shows whatever the main one does.
    const auto other = std::ranges::find_if(
        screens, [&](const QScreen* screen) { return !screen->geometry().intersects(main->geometry()); });
    return window.screen() == main && other != screens.end() ? *other : nullptr;
}

} // namespace ringlab
