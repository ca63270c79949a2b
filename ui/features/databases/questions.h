#pragma once

#include "ui/document/commands.h"

class QWidget;

namespace ringlab {

/// The commands that first need a line from the user.
class Questions {
public:
    Questions(Workspace& workspace, Commands& commands, QWidget* window)
        : workspace_(workspace), commands_(commands), window_(window) {}

    void askForName();
    void askForWeight();
    void askForTokens();
    void askForRack();
    void askForRackCount();
    void askForStep();
    /// For a presentation, which has no panel to type in.
    void askForKey();

private:
    void askForNumber(const QString& title, const QString& prompt, const QString& initial, std::size_t most,
                      const std::function<void(std::size_t)>& take);

    Workspace& workspace_;
    Commands& commands_;
    QWidget* window_;
};

/// Refuses what is not a number in the language of the window.
double typedWeight(const QString& text);

} // namespace ringlab
