#include "ui/features/files/recovery_notice.h"

#include "core/base/text.h"
#include "ui/widgets/plain_widgets.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QPushButton>

namespace ringlab {

QWidget* makeRecoveryNotice(ScenarioFiles& files, Workspace& workspace, QWidget* parent) {
    auto* bar = named(new QFrame(parent), "recoveryNotice");
    QLabel* text = plainLabel(
        Text::tr("Ringlab stopped before these changes were saved. They are back, and still unsaved."));
    text->setWordWrap(true);
    QPushButton* keep = quietButton("keepRecovered", Text::tr("Keep them"));
    QPushButton* discard = quietButton("discardRecovered", Text::tr("Discard them"));
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(14, 4, 12, 4);
    row->addWidget(text, 1);
    row->addWidget(keep);
    row->addWidget(discard);
    QObject::connect(keep, &QPushButton::clicked, &files, &ScenarioFiles::keepRecovered);
    QObject::connect(discard, &QPushButton::clicked, &files, &ScenarioFiles::discardRecovered);
    const auto showIfDue = [bar, &files, &workspace] {
        bar->setVisible(files.hasRecoveryNotice() && !workspace.presenter().isPresenting);
    };
    QObject::connect(&files, &ScenarioFiles::recoveryNoticeChanged, bar, showIfDue);
    QObject::connect(&workspace.player(), &Player::presentationChanged, bar, showIfDue);
    showIfDue();
    return bar;
}

QWidget* makeRecoveryWarning(ScenarioFiles& files, Workspace& workspace, QWidget* parent) {
    QLabel* bar = named(plainLabel(), "recoveryWarning");
    bar->setParent(parent);
    bar->setWordWrap(true);
    const auto showIfDue = [bar, &files, &workspace] {
        bar->setText(files.recoveryTrouble());
        bar->setVisible(!files.recoveryTrouble().isEmpty() && workspace.document().isModified() &&
                        !workspace.presenter().isPresenting);
    };
    QObject::connect(&files, &ScenarioFiles::recoveryNoticeChanged, bar, showIfDue);
    QObject::connect(&workspace.document(), &Document::statusChanged, bar, showIfDue);
    QObject::connect(&workspace.player(), &Player::presentationChanged, bar, showIfDue);
    showIfDue();
    return bar;
}

} // namespace ringlab
