#pragma once

#include "ui/features/stage/picture_view.h"
#include "ui/window/main_window.h"

#include <functional>

class QDialog;

namespace ringlab::test {

/// A real window, worked as a user works it: by mouse and key events sent to the window system's side of it.
class WindowDriver {
public:
    explicit WindowDriver(const Scenario& scenario = startingScenario(), QSize size = {1440, 900});

    MainWindow& window() { return window_; }
    Workspace& workspace() { return window_.workspace(); }
    Document& document() { return workspace().document(); }
    /// Once background work has finished.
    const Scene& scene();

    template <typename Widget = QWidget>
    Widget& widget(const char* name) {
        auto* found = window_.findChild<Widget*>(QLatin1String(name));
        if (found == nullptr) {
            throw std::out_of_range(name);
        }
        return *found;
    }
    PictureView& picture() { return widget<PictureView>("picture"); }

    /// Points are in the window's coordinates.
    QPoint pointIn(QWidget& widget, double across = 0.5, double down = 0.5);
    QPoint database(NodeId node);
    QPoint onRing(double turn);

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    void click(QPoint point, Qt::KeyboardModifiers modifiers = {}, Qt::MouseButton button = Qt::LeftButton);
    void click(const char* widgetName) { click(pointIn(widget(widgetName))); }
    void doubleClick(QPoint point);
    void moveTo(QPoint point);
    void hold(QPoint point);
    void release(QPoint point);
    void scroll(QPoint point, int notches);
    /// The tooltip that resting the pointer here brings up, as it reads.
    QString tooltipAt(QPoint point);

    /// Does something that opens a dialog or menu, and works that while it is open.
    static void answering(const std::function<void()>& action, const std::function<void(QWidget&)>& answer);

    /// The steps as a scenario file writes them, on one line.
    QString steps();

private:
    void activate();
    void settle();

    MainWindow window_;
};

/// Replaces the text of whatever has the focus in a dialog, and presses Return.
void enterText(QWidget& dialog, const QString& text);

} // namespace ringlab::test
