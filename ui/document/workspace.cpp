#include "ui/document/workspace.h"

namespace ringlab {

Workspace::Workspace(const Scenario& scenario) {
    connect(&evaluator_.worker(), &BackgroundWorker::failed, this, &Workspace::message);
    connect(&player_, &Player::message, this, &Workspace::message);
    document_.replace(scenario);
}

Frame Workspace::frame() const {
    return {.theme = theme_,
            .time = playback_.time(),
            .lookupTime = player_.hops().time(),
            .highlighted = attention_.highlighted(),
            .selected = attention_.selection()};
}

void Workspace::setTheme(const Theme& theme) {
    theme_ = &theme;
    Q_EMIT themeChanged();
}

} // namespace ringlab
