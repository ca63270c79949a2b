#pragma once

#include "tests/support/window_driver.h"

#include <QDir>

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
    void watching(const std::function<void()>& event);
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
    int depth_ = 0;
};

} // namespace ringlab::test
