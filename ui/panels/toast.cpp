#include "ui/panels/toast.h"

namespace ringlab {

Toast::Toast(QWidget* parent, std::function<int()> roomWidth)
    : QLabel(parent), roomWidth_(std::move(roomWidth)) {
    setObjectName(QStringLiteral("toast"));
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setAlignment(Qt::AlignCenter);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
}

void Toast::showMessage(const QString& text) {
    constexpr int margin = 8;
    setText(text);
    ensurePolished();
    const QSize room(roomWidth_(), parentWidget()->height());
    // Wide and tall enough to hide the legend altogether.
    const int wanted = room.width() - margin;
    resize(wanted, std::max(heightForWidth(wanted), room.height() / 18));
    // Over a comparison, the foot is where the figures are.
    move((room.width() - width()) / 2,
         room.width() == parentWidget()->width() ? margin / 2 : room.height() - height() - margin / 2);
    show();
    raise();
    timer_.start(3000 + 45 * static_cast<int>(text.size()));
}

} // namespace ringlab
