#pragma once

#include <QPointer>
#include <QTimer>
#include <QWidget>

namespace ringlab {

/// A small copy of another window, which passes the mouse and the keys on to it.
class Mirror : public QWidget {
public:
    explicit Mirror(QWidget* original);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QRectF copyBox() const;

    QPointer<QWidget> original_;
    /// The part of it on which a button went down.
    QPointer<QWidget> held_;
    QPixmap copy_;
    QTimer delay_;
};

} // namespace ringlab
