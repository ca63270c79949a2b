#include "ui/widgets/dialogs.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "ui/widgets/plain_widgets.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

#include <algorithm>

namespace ringlab {

namespace {

void askForFile(QFileDialog* dialog, const TakeText& take) {
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [dialog, take] { take(dialog->selectedFiles().value(0)); });
    showDialog(dialog);
}

} // namespace

void showDialog(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setModal(true);
    dialog->show();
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
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(title);
    dialog->setMinimumWidth(380);
    auto* line = new QLineEdit(initial);
    line->selectAll();
    QLabel* problem = named(styledLabel("problem"), "problem");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    auto* layout = new QVBoxLayout(dialog);
    layout->addWidget(styledLabel("muted", prompt));
    layout->addWidget(line);
    layout->addWidget(problem);
    layout->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=] {
        try {
            take(line->text().trimmed());
            dialog->accept();
        } catch (const Refusal& refusal) {
            problem->setText(Text::tr("Not accepted: %1.").arg(refusal.cause()));
            dialog->adjustSize();
        }
    });
    showDialog(dialog);
}

void askWhichToOpen(QWidget* parent, const QString& title, const QString& folder, const QString& kinds,
                    const TakeText& take) {
    auto* dialog = new QFileDialog(parent, title, folder, kinds);
    dialog->setFileMode(QFileDialog::ExistingFile);
    askForFile(dialog, take);
}

void askWhereToSave(QWidget* parent, const QString& title, const QString& suggestion, const QString& kind,
                    const QString& ending, const TakeText& take) {
    const QString dotted = u'.' + ending;
    auto* dialog =
        new QFileDialog(parent, title, suggestion + dotted, QStringLiteral("%1 (*%2)").arg(kind, dotted));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(ending);
    askForFile(dialog, take);
}

} // namespace ringlab
