#include "ui/panels/toast.h"

namespace ringlab {

Toast::Toast(QWidget* parent) : QLabel(parent) {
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
    const QSize room = parentWidget()->size();
    const int wanted = std::min(fontMetrics().horizontalAdvance(text) + 48, room.width() - 4 * margin);
    resize(wanted, heightForWidth(wanted));
    move((room.width() - width()) / 2, room.height() - height() - margin);
    show();
    timer_.start(3000 + 45 * static_cast<int>(text.size()));
}

} // namespace ringlab
