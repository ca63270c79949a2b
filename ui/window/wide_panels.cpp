#include "ui/window/wide_panels.h"

#include "ui/features/classroom/note_card.h"
#include "ui/features/compare/compare_view.h"
#include "ui/features/keys/find_panel.h"
#include "ui/features/settings/settings_panel.h"
#include "ui/features/stage/picture_view.h"
#include "ui/features/timeline/timeline_bar.h"
#include "ui/widgets/toast.h"
#include "ui/window/side_panels.h"

#include <QBoxLayout>
#include <QMenuBar>
#include <QStackedWidget>

namespace ringlab {

WidePanels::WidePanels(PanelSources given, QWidget* parent)
    : Panels("wide", std::move(given), parent), picture_(makePicture()), find_(new FindPanel(workspace())),
      stage_(new QStackedWidget) {
    Commands& commands = sources().commands;
    showMessagesIn(new Toast(stage_, [this] {
        return !workspace().isComparing()             ? picture_->width()
               : workspace().presenter().isPresenting ? stage_->width() * 3 / 4
                                                      : stage_->width();
    }));

    auto* single = new QWidget;
    auto* pictureAndResults = new QHBoxLayout(single);
    pictureAndResults->setContentsMargins({});
    pictureAndResults->setSpacing(0);
    pictureAndResults->addWidget(picture_, 68);
    results_ = makeResultsPanel(workspace(), commands, makeNoteCard(), single);
    pictureAndResults->addWidget(results_, 32);
    stage_->addWidget(single);
    connect(&workspace().player(), &Player::sceneChanged, this, &WidePanels::showStage);
    showStage();

    QWidget* menus = makeMenuBar(sources().actions, sources().menus);
    QWidget* tools = makeToolBar(sources().actions, workspace(), commands, sources().menus.lessons);
    QWidget* controls =
        makeControlPanel(workspace(), makeDatabaseList(), new SettingsPanel(workspace(), commands), find_);
    controls->setFixedWidth(268);
    QWidget* timeline = new TimelineBar(workspace(), sources().actions);
    auto* middle = new QHBoxLayout;
    middle->addWidget(controls);
    middle->addWidget(stage_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->setMenuBar(menus);
    column->addWidget(tools);
    addRecoveryNotices(*column);
    column->addLayout(middle, 1);
    column->addWidget(timeline);

    const auto showPresentation = [=, this] {
        for (QWidget* part : {menus, tools, controls, timeline}) {
            part->setVisible(!workspace().presenter().isPresenting);
        }
    };
    connect(&workspace().player(), &Player::presentationChanged, this, showPresentation);
    showPresentation();
}

PictureView* WidePanels::activePicture() const {
    return workspace().isComparing() ? comparison_->activePicture() : picture_;
}

void WidePanels::startFinding() {
    find_->startTyping();
}

void WidePanels::showWelcome(QWidget* page) {
    results_->setVisible(page == nullptr);
    if (page != nullptr) {
        static_cast<QHBoxLayout*>(results_->parentWidget()->layout())->addWidget(page, 36);
    }
}

void WidePanels::showStage() {
    if (workspace().isComparing() && comparison_ == nullptr) {
        comparison_ = new CompareView(workspace(), sources().commands, makeNoteCard(),
                                      [this](PictureView* picture) { offerMenuOn(picture); });
        stage_->addWidget(comparison_);
    }
    if (const int page = workspace().isComparing() ? 1 : 0; page != stage_->currentIndex()) {
        stage_->setCurrentIndex(page);
        activePicture()->setFocus();
    }
}

} // namespace ringlab
