#include "tests/monkey/monkey.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QPointer>
#include <QTest>
#include <QWindow>

namespace ringlab::test {

QWidget& Monkey::front() const {
    QWidget* popup = QApplication::activePopupWidget();
    QWidget* modal = QApplication::activeModalWidget();
    return popup != nullptr ? *popup : modal != nullptr ? *modal : window_;
}

void Monkey::act() {
    ++eventCount_;
    const QPointer<QWidget> known = &front();
    send(*known);
    // Mostly too short for an animation or a background job to end.
    QTest::qWait(below(20) == 0 ? 150 : below(3));
    workOnWhatOpened(known);
    check_();
}

void Monkey::workOnWhatOpened(const QWidget* known) {
    // Closing one dialog may open the next.
    while (&front() != known && &front() != &window_ && !worked_.contains(&front())) {
        worked_.append(&front());
        workOn(front());
        worked_.removeLast();
        QTest::qWait(1);
    }
}

void Monkey::workOn(QWidget& opened) {

    const QPointer<QWidget> open(&opened);
    if (auto* files = qobject_cast<QFileDialog*>(&opened)) {
        const QStringList existing = folder_.entryList(QDir::Files);
        const bool opens = files->acceptMode() == QFileDialog::AcceptOpen;
        if (files->fileMode() == QFileDialog::Directory) {
            files->findChild<QLineEdit*>(QStringLiteral("fileNameEdit"))->setText(folder_.path());
            static_cast<QDialog*>(files)->accept();
        } else if (!opens || !existing.isEmpty()) {
            files->findChild<QLineEdit*>(QStringLiteral("fileNameEdit"))
                ->setText(folder_.filePath(opens ? existing[below(static_cast<int>(existing.size()))]
                                                 : QString::number(dice_())));
            static_cast<QDialog*>(files)->accept();
            workOnWhatOpened(open);
        }
    } else {
        for (int left = worked_.size() > 3 ? 0 : below(14); left > 0 && open != nullptr && &front() == open;
             --left) {
            act();
        }
    }
    if (open != nullptr) {
        open->close();
    }
}

QPoint Monkey::pointIn(QWidget& target) {
    QList<QWidget*> parts = target.findChildren<QWidget*>();
    parts.removeIf([&](const QWidget* part) {
        return !part->isVisible() || part->window() != &target || part->size().isEmpty();
    });
    const QPoint anywhere(below(target.width()), below(target.height()));
    if (parts.isEmpty() || below(4) == 0) {
        return anywhere;
    }
    auto* picture = target.findChild<PictureView*>(QStringLiteral("picture"));
    if (picture != nullptr && picture->isVisible() && picture->picture().ring() != nullptr && below(3) == 0) {
        const RingGeometry& ring = *picture->picture().ring();
        return picture->mapTo(
            &target, (ring.pointAt(below(1000) / 1000.0, ring.radius()) * picture->scale()).toPoint());
    }
    const QWidget* part = parts[below(static_cast<int>(parts.size()))];
    const QPoint inside = part->mapTo(&target, QPoint(below(part->width()), below(part->height())));
    return target.rect().contains(inside) ? inside : anywhere;
}

void Monkey::send(QWidget& target) {
    if (!target.isVisible()) {
        target.show();
    }
    if (!target.isActiveWindow()) {
        target.activateWindow();
    }
    QWindow* window = target.windowHandle();
    const QPoint wanted = pointIn(target);
    const QPoint point(wanted.x() % window->width(), wanted.y() % window->height());
    const int kind = below(100);
    if (kind < 42) {
        pressKey(target);
    } else if (kind < 68) {
        QTest::mouseClick(window, Qt::LeftButton, below(8) == 0 ? Qt::ControlModifier : Qt::NoModifier,
                          point);
    } else if (kind < 71) {
        QTest::mouseDClick(window, Qt::LeftButton, {}, point);
    } else if (kind < 74) {
        QTest::mouseClick(window, Qt::RightButton, {}, point);
    } else if (kind < 81) {
        drag(target);
    } else if (kind < 86) {
        QWheelEvent wheel(point, target.mapToGlobal(point), {}, {0, 120 * (below(9) - 3)}, {}, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(window, &wheel);
    } else if (QWidget* under = target.childAt(point); kind < 92 && under != nullptr) {
        QHelpEvent help(QEvent::ToolTip, under->mapFrom(&target, point), target.mapToGlobal(point));
        QCoreApplication::sendEvent(under, &help);
        QTest::mouseMove(window, point);
    } else if (&target == &window_ && kind < 99) {
        triggerAction();
    } else if (&target == &window_) {
        window_.resize(900 + below(1000), 600 + below(500));
    }
}

void Monkey::pressKey(QWidget& target) {
    static constexpr std::array keys{
        Qt::Key_A,     Qt::Key_A,           Qt::Key_F,     Qt::Key_F,      Qt::Key_R,     Qt::Key_Delete,
        Qt::Key_Down,  Qt::Key_Down,        Qt::Key_Up,    Qt::Key_Left,   Qt::Key_Right, Qt::Key_Right,
        Qt::Key_Home,  Qt::Key_End,         Qt::Key_Space, Qt::Key_Return, Qt::Key_Tab,   Qt::Key_Escape,
        Qt::Key_F5,    Qt::Key_F2,          Qt::Key_B,     Qt::Key_C,      Qt::Key_E,     Qt::Key_G,
        Qt::Key_H,     Qt::Key_M,           Qt::Key_N,     Qt::Key_P,      Qt::Key_S,     Qt::Key_T,
        Qt::Key_W,     Qt::Key_Z,           Qt::Key_0,     Qt::Key_2,      Qt::Key_7,     Qt::Key_Plus,
        Qt::Key_Minus, Qt::Key_BracketLeft, Qt::Key_I,     Qt::Key_O,      Qt::Key_Q,     Qt::Key_U,
        Qt::Key_Insert};
    const Qt::Key key = keys[dice_() % keys.size()];
    const int chord = below(12);
    QTest::keyClick(target.windowHandle(), key,
                    chord == 0 ? Qt::ShiftModifier
                    : chord == 1 || key == Qt::Key_Z || (key == Qt::Key_B && chord % 2 == 0)
                        ? Qt::ControlModifier
                        : Qt::NoModifier);
}

void Monkey::drag(QWidget& target) {
    const QPointer<QWindow> window = target.windowHandle();
    QPoint point = pointIn(target);
    QTest::mousePress(window, Qt::LeftButton, {}, point);
    for (int left = below(5); left > 0 && window != nullptr && &front() == &target; --left) {
        point += QPoint(below(61) - 30, below(61) - 30);
        QTest::mouseMove(window, point);
        if (below(6) == 0 && window != nullptr) {
            pressKey(target);
        }
    }
    if (window != nullptr) {
        QTest::mouseRelease(window, Qt::LeftButton, {}, point);
    }
}

/// What lies deep in a menu would seldom be reached by clicks alone.
void Monkey::triggerAction() {
    const QList<QAction*> actions = window_.centralWidget()->actions();
    actions[below(static_cast<int>(actions.size()))]->trigger();
}

} // namespace ringlab::test
