#include "ui/window/panels.h"

#include "ui/document/lessons.h"
#include "ui/features/classroom/figure_questions.h"
#include "ui/features/classroom/note_card.h"
#include "ui/features/databases/database_list.h"
#include "ui/features/files/recovery_notice.h"
#include "ui/features/stage/picture_view.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/widgets/toast.h"

#include <QBoxLayout>

namespace ringlab {

PictureView* Panels::makePicture() {
    auto* picture = named(new PictureView(workspace(), sources_.commands), "picture");
    offerMenuOn(picture);
    return picture;
}

void Panels::offerMenuOn(PictureView* picture) {
    connect(picture, &PictureView::menuRequested, this, sources_.showContextMenu);
    connect(picture, &PictureView::editRequested, this,
            [this](const Mark& thing) { askForPlace(window(), workspace(), sources_.commands, thing); });
}

QWidget* Panels::makeDatabaseList() {
    auto* databases = named(new DatabaseList(workspace()), "databases");
    connect(databases, &QListView::doubleClicked, sources_.actions.rename, &QAction::trigger);
    connect(databases, &QWidget::customContextMenuRequested, this, [this, databases](QPoint point) {
        sources_.showContextMenu(databases->viewport()->mapToGlobal(point),
                                 {.isDatabase = true, .thing = sources_.commands.pickedThing()});
    });
    return databases;
}

NoteCard* Panels::makeNoteCard() {
    auto* card = new NoteCard(workspace(), this);
    connect(card, &NoteCard::glossaryRequested, sources_.actions.glossary, &QAction::trigger);
    connect(card, &NoteCard::lessonRequested, this,
            [this](const QString& id) { sources_.files.open(lessonPrefix + id); });
    return card;
}

void Panels::showMessagesIn(Toast* toast) {
    connect(&workspace(), &Workspace::message, toast, &Toast::showMessage);
    connect(&workspace().document(), &Document::changed, toast, &QWidget::hide);
    connect(&workspace().player(), &Player::presentationChanged, toast, &QWidget::hide);
}

void Panels::addRecoveryNotices(QBoxLayout& column) {
    column.addWidget(makeRecoveryNotice(sources_.files, workspace(), this));
    column.addWidget(makeRecoveryWarning(sources_.files, workspace(), this));
}

void Panels::useInk(InkTool tool) {
    if (ink_ == nullptr && tool != InkTool::None) {
        ink_ = new InkLayer(workspace(), stage());
    }
    if (ink_ != nullptr) {
        ink_->setTool(tool);
    }
}

} // namespace ringlab
