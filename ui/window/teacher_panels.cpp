#include "ui/window/teacher_panels.h"

#include "ui/features/classroom/teachers_view.h"
#include "ui/features/compare/compare_view.h"
#include "ui/features/stage/picture_view.h"
#include "ui/widgets/mirror.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/widgets/toast.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScreen>
#include <QToolButton>

namespace ringlab {

TeacherPanels::TeacherPanels(PanelSources given, QScreen& screen, QWidget* parent)
    : Panels("teacher", std::move(given), parent),
      classWindow_(named(new QWidget(this, Qt::Window), "classWindow")), picture_(makePicture()) {
    auto* noNote = new QWidget(classWindow_);
    noNote->hide();
    comparison_ = new CompareView(workspace(), sources().commands, noNote,
                                  [this](PictureView* picture) { offerMenuOn(picture); });
    auto* pictures = new QHBoxLayout(classWindow_);
    pictures->setContentsMargins({});
    pictures->setSizeConstraint(QLayout::SetNoConstraint);
    pictures->addWidget(picture_);
    pictures->addWidget(comparison_);
    const auto showStage = [this] {
        picture_->setVisible(!workspace().isComparing());
        comparison_->setVisible(workspace().isComparing());
    };
    connect(&workspace().player(), &Player::sceneChanged, this, showStage);
    showStage();
    classWindow_->addActions(parent->actions());
    classWindow_->setWindowTitle(QStringLiteral("Ringlab"));
    classWindow_->setAttribute(Qt::WA_ShowWithoutActivating);
    classWindow_->setScreen(&screen);
    classWindow_->setGeometry(screen.geometry());
    classWindow_->showFullScreen();

    const Actions& actions = sources().actions;
    auto* buttons = new QHBoxLayout;
    for (QAction* action :
         {actions.previous, actions.next, actions.pen, actions.pointer, actions.stopPresenting}) {
        buttons->addWidget(buttonFor(action, Qt::ToolButtonTextBesideIcon));
    }
    buttons->insertStretch(4);
    auto* mirror = named(new Mirror(classWindow_), "mirror");
    auto* left = new QVBoxLayout;
    left->addWidget(styledLabel("heading", Text::tr("The class sees this")));
    left->addWidget(mirror, 1);
    left->addLayout(buttons);
    auto* row = new QHBoxLayout(this);
    row->addLayout(left, 55);
    row->addWidget(new TeachersView(workspace()), 45);
    mirror->setFocus();
    showMessagesIn(new Toast(mirror, [mirror] { return mirror->width() - 1; }));
}

PictureView* TeacherPanels::activePicture() const {
    return workspace().isComparing() ? comparison_->activePicture() : picture_;
}

} // namespace ringlab
