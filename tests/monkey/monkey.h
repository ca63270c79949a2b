#pragma once

#include "tests/support/window_driver.h"

#include <QDir>
#include <QPointer>

#include <random>

namespace ringlab::test {

/// Sends seeded mouse and key events to a window, and to whatever dialogs and menus those open.
class Monkey {
public:
    /// File dialogs are answered with paths in this folder only. After each event comes the check.
    Monkey(MainWindow& window, unsigned seed, const QDir& folder, std::function<void()> check)
        : window_(window), dice_(seed), folder_(folder), check_(std::move(check)) {}

    /// One event, and those that a dialog or menu gets if it opens.
    void act();
    int eventCount() const { return eventCount_; }

private:
    int below(int bound) { return static_cast<int>(dice_() % static_cast<unsigned>(bound)); }
    QWidget& front() const;
    QPoint pointIn(QWidget& target);
    void workOnWhatOpened(const QWidget* known);
    void send(QWidget& target);
    void pressKey(QWidget& target);
    void drag(QWidget& target);
    void triggerAction();
    void workOn(QWidget& opened);

    MainWindow& window_;
    std::mt19937 dice_;
    QDir folder_;
    std::function<void()> check_;
    int eventCount_ = 0;
    /// The dialogs and menus that are being worked, outermost first.
    QList<QPointer<QWidget>> worked_;
};

} // namespace ringlab::test
