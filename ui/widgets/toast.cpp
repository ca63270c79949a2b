#include "ui/widgets/toast.h"

#include <QEvent>

namespace ringlab {

Toast::Toast(QWidget* parent, std::function<int()> roomWidth)
    : QLabel(parent), roomWidth_(std::move(roomWidth)) {
    setObjectName(QStringLiteral("toast"));
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignCenter);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    parent->installEventFilter(this);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
}

bool Toast::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize && !isHidden()) {
        QMetaObject::invokeMethod(this, &Toast::place, Qt::QueuedConnection);
    }
    return false;
}

void Toast::showMessage(const QString& text) {
    setText(text);
    place();
    show();
    raise();
    timer_.start(3000 + 45 * static_cast<int>(text.size()));
}

void Toast::place() {
    constexpr int margin = 8;
    ensurePolished();
    const QSize room(roomWidth_(), parentWidget()->height());
    // Wide and tall enough to hide the legend altogether.
    const int wanted = room.width() - margin;
    resize(wanted, std::max(heightForWidth(wanted), room.height() / 18));
    // Over a comparison, the foot is where the figures are.
    move((room.width() - width()) / 2,
         room.width() == parentWidget()->width() ? margin / 2 : room.height() - height() - margin / 2);
}

} // namespace ringlab
