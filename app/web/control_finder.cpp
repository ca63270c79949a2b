#include "core/base/text.h"

#include <QAbstractButton>
#include <QApplication>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QTabBar>

#include <emscripten/bind.h>

namespace ringlab {
namespace {

QWidget* mainWindow() {
    const QWidgetList windows = QApplication::topLevelWidgets();
    return *std::ranges::find_if(
        windows, [](QWidget* window) { return qobject_cast<QMainWindow*>(window) != nullptr; });
}

std::optional<QRect> boxIn(const QWidget& widget, const QString& name) {
    const auto isCalled = [&](const QObject& object, QString text) {
        return object.objectName() == name || text.remove(u'&') == name;
    };
    const auto* menu = qobject_cast<const QMenu*>(&widget);
    const auto* bar = qobject_cast<const QMenuBar*>(&widget);
    for (QAction* action : menu != nullptr || bar != nullptr ? widget.actions() : QList<QAction*>()) {
        if (action->isVisible() &&
            isCalled(action->menu() != nullptr ? *static_cast<QObject*>(action->menu()) : *action,
                     action->text())) {
            return menu != nullptr ? menu->actionGeometry(action) : bar->actionGeometry(action);
        }
    }
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
        for (int tab = 0; tab < tabs->count(); ++tab) {
            if (tabs->tabText(tab) == name) {
                return tabs->tabRect(tab);
            }
        }
    }
    const auto* button = qobject_cast<const QAbstractButton*>(&widget);
    return isCalled(widget, button != nullptr ? button->text() : QString()) ? std::optional(widget.rect())
                                                                            : std::nullopt;
}

/// Where a control of the front window is, by its name or its words. A canvas tells a test nothing.
emscripten::val boxOf(const std::string& name) {
    QWidget* front = QApplication::activePopupWidget() != nullptr   ? QApplication::activePopupWidget()
                     : QApplication::activeModalWidget() != nullptr ? QApplication::activeModalWidget()
                                                                    : mainWindow();
    for (const QWidget* widget : QList{front} + front->findChildren<QWidget*>()) {
        if (const std::optional<QRect> box =
                widget->isVisible() ? boxIn(*widget, toQString(name)) : std::nullopt) {
            return QRectF(box->translated(widget->mapToGlobal(QPoint())))
                .toDOMRect()
                .call<emscripten::val>("toJSON");
        }
    }
    return emscripten::val::null();
}

} // namespace

EMSCRIPTEN_BINDINGS(controlFinder) {
    emscripten::function("boxOf", &boxOf);
}

} // namespace ringlab
