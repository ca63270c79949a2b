#include "tests/support/window_driver.h"

#include "core/io/scenario_file.h"

#include <QApplication>
#include <QTest>
#include <QTextDocumentFragment>
#include <QToolTip>

namespace ringlab::test {
namespace {

void typeInto(QWidget& target, const QString& text) {
    for (const QChar character : text) {
        const auto key =
            character.unicode() < 128 ? static_cast<Qt::Key>(character.toUpper().unicode()) : Qt::Key_unknown;
        QTest::sendKeyEvent(QTest::Click, &target, key, QString(character), {});
    }
}

bool isWaiting() {
    const QWidget* modal = QApplication::activeModalWidget();
    return modal != nullptr && modal->objectName() == u"waiting";
}

void finishWaiting() {
    while (isWaiting()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

} // namespace

WindowDriver::WindowDriver(const Scenario& scenario, QSize size) : window_(scenario) {
    window_.resize(size);
    window_.show();
    // The panels for this size.
    QCoreApplication::processEvents();
    settle();
}

void WindowDriver::activate() {
    if (!window_.isActiveWindow() && window_.isVisible() && QApplication::activeModalWidget() == nullptr) {
        window_.activateWindow();
        static_cast<void>(QTest::qWaitForWindowActive(&window_));
    }
}

void WindowDriver::settle() {
    finishWaiting();
    activate();
    while (workspace().evaluator().isStale()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    QCoreApplication::processEvents();
    while (std::ranges::any_of(window_.findChildren<PictureView*>(), [](const PictureView* view) {
        return view->isBehind() && view->isVisible();
    })) {
        QCoreApplication::processEvents();
    }
}

const Scene& WindowDriver::scene() {
    settle();
    return *workspace().scene();
}

QPoint WindowDriver::pointIn(QWidget& widget, double across, double down) {
    return widget.mapTo(&window_,
                        QPoint(qRound(across * (widget.width() - 1)), qRound(down * (widget.height() - 1))));
}

QPoint WindowDriver::database(NodeId node) {
    return picture().mapTo(
        &window_, (picture().picture().databaseBox(node).value().center() * picture().scale()).toPoint());
}

QPoint WindowDriver::onRing(double turn) {
    const RingGeometry& ring = *picture().picture().ring();
    return picture().mapTo(
        &window_, (ring.pointAt(ring.placeOf(turn).value(), ring.radius()) * picture().scale()).toPoint());
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    activate();
    QTest::keyClick(window_.windowHandle(), key, modifiers);
    settle();
}

void WindowDriver::type(const QString& text) {
    typeInto(*window_.focusWidget(), text);
    settle();
}

void WindowDriver::click(QPoint point, Qt::KeyboardModifiers modifiers, Qt::MouseButton button) {
    QTest::mouseClick(window_.windowHandle(), button, modifiers, point);
    settle();
}

void WindowDriver::doubleClick(QPoint point) {
    QTest::mouseDClick(window_.windowHandle(), Qt::LeftButton, {}, point);
    settle();
}

void WindowDriver::moveTo(QPoint point) {
    QTest::mouseMove(window_.windowHandle(), point);
    settle();
}

void WindowDriver::hold(QPoint point) {
    QTest::mousePress(window_.windowHandle(), Qt::LeftButton, {}, point);
    settle();
}

void WindowDriver::release(QPoint point) {
    QTest::mouseRelease(window_.windowHandle(), Qt::LeftButton, {}, point);
    settle();
}

void WindowDriver::scroll(QPoint point, int notches) {
    QWheelEvent wheel(point, window_.mapToGlobal(point), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase,
                      false);
    QCoreApplication::sendEvent(window_.windowHandle(), &wheel);
    settle();
}

QString WindowDriver::tooltipAt(QPoint point) {
    QWidget* target = window_.childAt(point);
    QHelpEvent help(QEvent::ToolTip, target->mapFrom(&window_, point), window_.mapToGlobal(point));
    QCoreApplication::sendEvent(target, &help);
    return QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
}

void WindowDriver::answering(const std::function<void()>& action,
                             const std::function<void(QWidget&)>& answer) {
    const QWidget* const alreadyOpen = QApplication::activeModalWidget();
    action();
    QPointer<QWidget> open;
    const auto hasOpened = [&] {
        QWidget* popup = QApplication::activePopupWidget();
        open = popup != nullptr ? popup : QApplication::activeModalWidget();
        return open != nullptr && open != alreadyOpen && !isWaiting();
    };
    QCoreApplication::processEvents();
    if (!QTest::qWaitFor(hasOpened)) {
        throw std::runtime_error("no dialog or menu opened");
    }
    answer(*open);
    finishWaiting();
    if (open != nullptr) {
        open->close();
    }
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

QString WindowDriver::steps() {
    const QString file = QString::fromUtf8(formatScenario({.settings = document().scenario().settings,
                                                           .steps = document().scenario().steps}))
                             .simplified();
    return file.mid(file.indexOf(u"\"steps\": [") + 10).chopped(3).trimmed().replace(u'"', u'\'');
}

void enterText(QWidget& dialog, const QString& text) {
    QWidget& field = *dialog.focusWidget();
    QTest::keyClick(&field, Qt::Key_A, Qt::ControlModifier);
    typeInto(field, text);
    QTest::keyClick(&field, Qt::Key_Return);
}

} // namespace ringlab::test
