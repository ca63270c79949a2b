#include "ui/features/classroom/worksheet_dialog.h"

#include "core/base/text.h"
#include "ui/figures/worksheet.h"
#include "ui/widgets/export_prompts.h"
#include "ui/widgets/plain_widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace ringlab {

QString askForWorksheets(QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Text::tr("Worksheets"));
    QSpinBox* variants = numberBox("variants", 1, WorksheetOptions::mostVariants, 30);
    QSpinBox* seed = numberBox("seed", 0, WorksheetOptions::largestSeed, 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* form = new QFormLayout(&dialog);
    form->addRow(styledLabel(
        "muted",
        Text::tr(
            "Each student gets a page of five exercises of their own. The answer key is a second file.")));
    form->addRow(Text::tr("Students"), variants);
    form->addRow(Text::tr("First set number"), seed);
    form->addRow(buttons);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    const QString path = askWhereToSave(parent, dialog.windowTitle(), QStringLiteral("worksheets"),
                                        nameOf(ExportFormat::Pdf), endingOf(ExportFormat::Pdf));
    const QString answers = withSuffix(path, QStringLiteral("answers"));
    if (path.isEmpty() || !confirmReplacing(parent, {answers}) ||
        !exportWithProgress(parent, [&](const ExportProgress& progress) {
            writeWorksheets({seed->value(), variants->value(), path, answers}, progress);
        })) {
        return {};
    }
    return Text::tr("Exported %1 and %2.").arg(QFileInfo(path).fileName(), QFileInfo(answers).fileName());
}

} // namespace ringlab
