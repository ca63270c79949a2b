#include "ui/features/classroom/worksheet_dialog.h"

#include "core/base/text.h"
#include "ui/figures/worksheet.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/widgets/waiting.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace ringlab {

namespace {

void saveWorksheets(QWidget* parent, WorksheetOptions options, const QString& path, const TakeText& tell) {
    options.path = path;
    options.answersPath = withSuffix(path, QStringLiteral("answers"));
    confirmReplacing(parent, {options.answersPath}, [=] {
        waitForExport(parent, worksheetExport(options), [=] {
            tell(Text::tr("Exported %1 and %2.")
                     .arg(QFileInfo(path).fileName(), QFileInfo(options.answersPath).fileName()));
        });
    });
}

} // namespace

void askForWorksheets(QWidget* parent, const TakeText& tell) {
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Text::tr("Worksheets"));
    QSpinBox* variants = numberBox("variants", 1, WorksheetOptions::mostVariants, 30);
    QSpinBox* seed = numberBox("seed", 0, WorksheetOptions::largestSeed, 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* form = new QFormLayout(dialog);
    form->addRow(styledLabel(
        "muted",
        Text::tr(
            "Each student gets a page of five exercises of their own. The answer key is a second file.")));
    form->addRow(Text::tr("Students"), variants);
    form->addRow(Text::tr("First set number"), seed);
    form->addRow(buttons);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        const WorksheetOptions options{seed->value(), variants->value()};
        platform().askWhereToSave(parent, dialog->windowTitle(), QStringLiteral("worksheets"),
                                  nameOf(ExportFormat::Pdf), endingOf(ExportFormat::Pdf),
                                  [=](const QString& path) { saveWorksheets(parent, options, path, tell); });
    });
    showDialog(dialog);
}

} // namespace ringlab
