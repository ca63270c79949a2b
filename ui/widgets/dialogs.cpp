#include "ui/widgets/dialogs.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/plain_widgets.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>
#include <QVBoxLayout>

#include <algorithm>

namespace ringlab {

namespace {

/// On a small screen, what stood side by side is stacked, and what is still too large scrolls.
void fitToScreen(QDialog& dialog) {
    const QRect screen = dialog.screen()->availableGeometry();
    const QSize room = roomOnScreen(dialog);
    const auto fits = [&] { return dialog.layout()->totalMinimumSize().expandedTo(room) == room; };
    dialog.ensurePolished();
    dialog.setMinimumWidth(std::min(dialog.minimumWidth(), room.width()));
    auto* row = qobject_cast<QHBoxLayout*>(dialog.layout());
    if (row != nullptr && row->totalMinimumSize().width() > room.width() && room.height() > room.width()) {
        // The part that stretches is the picture, and goes on top.
        row->setDirection(row->stretch(row->count() - 1) > 0 ? QBoxLayout::BottomToTop
                                                             : QBoxLayout::TopToBottom);
    }
    for (QFormLayout* form : fits() ? QList<QFormLayout*>() : dialog.findChildren<QFormLayout*>()) {
        form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    }
    if (!fits()) {
        auto* content = new QWidget;
        content->setLayout(dialog.layout());
        content->layout()->setSizeConstraint(QLayout::SetDefaultConstraint);
        auto* area = new QScrollArea;
        area->setFrameShape(QFrame::NoFrame);
        area->setFocusPolicy(Qt::NoFocus);
        area->setWidgetResizable(true);
        area->setWidget(content);
        (new QVBoxLayout(&dialog))->addWidget(area);
        dialog.layout()->setContentsMargins({});
        dialog.resize(content->sizeHint() + QSize(20, 20));
    } else if (!dialog.testAttribute(Qt::WA_Resized)) {
        dialog.adjustSize();
    }
    if (const QSize size = dialog.size().boundedTo(room);
        size != dialog.size() || size.width() == room.width()) {
        dialog.resize(size);
        dialog.move(screen.topLeft() + QPoint(0, (room.height() - size.height()) / 2));
    }
}

} // namespace

void showDialog(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setModal(true);
    // A message box lays itself out when it is shown.
    if (dialog->layout() != nullptr && qobject_cast<QMessageBox*>(dialog) == nullptr) {
        fitToScreen(*dialog);
    }
    // In a browser, Qt activates a dialog before it is visible, which moves the focus on: from Save to
    // Discard.
    QWidget* const focused = dialog->focusWidget();
    dialog->show();
    if (focused != nullptr) {
        focused->setFocus();
    }
}

void showMenu(QMenu* menu, QPoint screenPoint) {
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->popup(screenPoint);
}

QMessageBox* messageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text) {
    auto* box = new QMessageBox(icon, QStringLiteral("Ringlab"), {}, QMessageBox::NoButton, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    return box;
}

void onChoice(QMessageBox* box, const QAbstractButton* button, const Next& next) {
    QObject::connect(box, &QDialog::finished, box, [box, button, next] {
        if (box->clickedButton() == button) {
            next();
        }
    });
}

void showFailure(QWidget* parent, const QString& summary, const QString& cause) {
    showDialog(messageBox(parent, QMessageBox::Warning, summary + QStringLiteral("\n\n") + cause));
}

void confirm(QWidget* parent, const QString& question, const QString& yes, const Next& next) {
    QMessageBox* box = messageBox(parent, QMessageBox::Question, question);
    box->addButton(QMessageBox::Cancel);
    onChoice(box, box->addButton(yes, QMessageBox::AcceptRole), next);
    showDialog(box);
}

void confirmReplacing(QWidget* parent, const QStringList& files, const Next& next) {
    const auto existing =
        std::ranges::find_if(files, [](const QString& file) { return QFileInfo::exists(file); });
    if (existing == files.end()) {
        next();
        return;
    }
    confirm(parent,
            Text::tr("This export also writes files that exist already, such as %1. Replace them?")
                .arg(QFileInfo(*existing).fileName()),
            Text::tr("Replace"), next);
}

void askForLine(QWidget* parent, const QString& title, const QString& prompt, const QString& initial,
                const TakeText& take) {
    auto* dialog = new FormDialog(parent, title);
    dialog->form().addRow(styledLabel("muted", prompt));
    const QLineEdit* line = dialog->addLine("line", {}, initial);
    dialog->ask([=] { take(line->text().trimmed()); });
}

} // namespace ringlab
