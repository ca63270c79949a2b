#include "ui/document/workspace.h"

#include "core/base/text.h"

namespace ringlab {

Workspace::Workspace(const Scenario& scenario) {
    connect(&document_, &Document::replaced, this, [this] { lastShown_.reset(); });
    // Both are queued, because an edit is shown before the undo history has taken it in.
    connect(
        &evaluator_, &Evaluator::arrived, this,
        [this] {
            if (!evaluator_.isStale()) {
                lastShown_ = document_.moment();
            }
            if (const QString news = std::exchange(newsOnArrival_, {}); !news.isEmpty()) {
                Q_EMIT message(news);
            }
        },
        Qt::QueuedConnection);
    connect(&evaluator_.worker(), &BackgroundWorker::failed, this, &Workspace::recoverFrom,
            Qt::QueuedConnection);
    connect(&player_, &Player::message, this, &Workspace::message);
    document_.replace(scenario);
}

void Workspace::recoverFrom(const QString& failure) {
    if (!evaluator_.isStale() || evaluator_.failure().isEmpty()) {
        Q_EMIT message(failure);
    } else if (const std::optional<Document::Moment> shown = std::exchange(lastShown_, std::nullopt)) {
        newsOnArrival_ = Text::tr("%1 Ringlab has gone back to what it showed before.").arg(failure);
        document_.returnTo(*shown);
    } else {
        Q_EMIT message(Text::tr("%1 Lower the number of keys, or open another scenario.").arg(failure));
    }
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
