#pragma once

#include "ui/document/commands.h"

#include <QWidget>

namespace ringlab {

class PictureView;

/// The panes of a comparison side by side, each with its picture and chart, over a table of their figures.
class CompareView : public QWidget {
public:
    /// Every picture that it makes is passed to prepare(), to be wired like the main one.
    CompareView(Workspace& workspace, Commands& commands, QWidget* note,
                const std::function<void(PictureView*)>& prepare);

    PictureView* activePicture() const;

private:
    class Pane;
    class Table;

    void showScenes();

    Workspace& workspace_;
    std::vector<Pane*> panes_;
};

} // namespace ringlab
