#pragma once

#include "ui/window/panels.h"

class QStackedWidget;
class QTabBar;

namespace ringlab {

class FindPanel;

/// For a phone or any small window: the picture, the charts or the controls, one at a time, with the note and
/// the buttons beside it. Nothing in it needs a keyboard or a pointer that hovers.
class NarrowPanels final : public Panels {
public:
    NarrowPanels(PanelSources given, QWidget* parent);

    PictureView* activePicture() const override { return picture_; }
    void startFinding() override;
    void showWelcome(QWidget* page) override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    enum Page { PicturePage, ChartsPage, ControlsPage };

    QWidget* makeTopBar();
    QWidget* makeControlsPage();
    QWidget* makeEditBar();
    QWidget* makeChart();
    void listPanes();
    void arrange();

    PictureView* picture_;
    FindPanel* find_;
    QTabBar* tabs_;
    QTabBar* panes_;
    QStackedWidget* pages_;
    NoteCard* note_;
    /// It takes the note's place when there is no lesson.
    QWidget* chart_;
    QWidget* welcome_ = nullptr;
    QWidget* topBar_;
    QWidget* editBar_;
    QWidget* timeline_;
    /// The page, and then the column with the note and the buttons: below it or, on a wide screen, beside it.
    QBoxLayout* halves_;
    QBoxLayout* side_;
};

} // namespace ringlab
