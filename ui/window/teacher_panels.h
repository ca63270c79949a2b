#pragma once

#include "ui/window/panels.h"

namespace ringlab {

class CompareView;

/// For presenting on a second screen: a window there with only the picture, and here the teacher's own view.
class TeacherPanels final : public Panels {
public:
    TeacherPanels(PanelSources given, QScreen& screen, QWidget* parent);

    PictureView* activePicture() const override;
    /// Nothing here is typed in, and a presentation has no first screen.
    void startFinding() override {}
    void showWelcome(QWidget* /*page*/) override {}

private:
    QWidget* stage() override { return classWindow_; }

    QWidget* classWindow_;
    PictureView* picture_;
    CompareView* comparison_;
};

} // namespace ringlab
