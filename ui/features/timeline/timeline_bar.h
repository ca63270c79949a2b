#pragma once

#include "ui/document/workspace.h"
#include "ui/widgets/actions.h"

#include <QFrame>

class QLabel;
class QToolButton;

namespace ringlab {

class GestureSlider;

/// The foot of the window: play, scrub and speed, the steps, and the way out of a detour.
class TimelineBar : public QFrame {
public:
    /// A short bar has no scrubber and no speed, and its steps make way for a detour's buttons.
    enum class Extent { Whole, Short };

    TimelineBar(Workspace& workspace, const Actions& actions, Extent extent = Extent::Whole);

private:
    void showPlayback();
    void showPlayIcon();
    void showDetour();

    Workspace& workspace_;
    const Actions& actions_;
    Extent extent_;
    QWidget* steps_;
    GestureSlider* scrubber_;
    QWidget* detour_;
    QLabel* detourText_;
    bool showsPlaying_ = false;
};

} // namespace ringlab
