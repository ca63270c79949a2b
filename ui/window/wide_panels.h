#pragma once

#include "ui/window/panels.h"

class QStackedWidget;

namespace ringlab {

class CompareView;
class FindPanel;

/// The controls, the picture and the charts side by side, between the toolbar and the timeline.
class WidePanels final : public Panels {
public:
    /// A presentation has no controls to make room for.
    static QSize smallestSize(const Presenter& presenter) {
        return presenter.isPresenting ? QSize(720, 440) : QSize(970, 540);
    }

    WidePanels(PanelSources given, QWidget* parent);

    PictureView* activePicture() const override;
    void startFinding() override;
    void showWelcome(QWidget* page) override;

private:
    void showStage();

    PictureView* picture_;
    FindPanel* find_;
    QStackedWidget* stage_;
    QWidget* results_ = nullptr;
    /// Made when first needed.
    CompareView* comparison_ = nullptr;
};

} // namespace ringlab
