#include "ui/features/classroom/worksheet_dialog.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "ui/features/classroom/plan_box.h"
#include "ui/figures/drawing_file.h"
#include "ui/figures/homework_export.h"
#include "ui/figures/worksheet.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/widgets/waiting.h"
#include "ui/words/exercise_words.h"

#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace ringlab {
namespace {

void saveWorksheets(QWidget* parent, const WorksheetOptions& chosen, const QString& keyEnding,
                    const TakeText& tell) {
    const bool isMoodle = chosen.form == WorksheetOptions::Form::Moodle;
    platform().askWhereToSave(
        parent, Text::tr("Worksheets"), QStringLiteral("worksheets"),
        isMoodle ? Text::tr("Moodle XML") : nameOf(ExportFormat::Pdf),
        isMoodle ? QStringLiteral("xml") : endingOf(ExportFormat::Pdf), [=](const QString& path) {
            WorksheetOptions options = chosen;
            options.path = path;
            options.answersPath = QStringLiteral("%1-answers.%2").arg(withoutEnding(path), keyEnding);
            QStringList unnamed = options.files();
            unnamed.removeAll(path);
            confirmReplacing(parent, unnamed, [=] {
                waitForExport(parent, worksheetExport(options), [=] {
                    const QString first = QFileInfo(options.pathOf(0)).fileName();
                    tell(Text::tr("Exported %1 and %2.")
                             .arg(options.files().size() > 2 ? first + QStringLiteral(", …") : first,
                                  QFileInfo(options.answersPath).fileName()));
                });
            });
        });
}

void saveHomework(QWidget* parent, const Homework& homework) {
    platform().askWhereToSave(
        parent, Text::tr("Make homework"), QStringLiteral("homework"), nameOf(ExportFormat::WebPage),
        endingOf(ExportFormat::WebPage), [=](const QString& path) {
            waitForExport(parent, homeworkExport(homework, path), [=] {
                QMessageBox* box = messageBox(
                    parent, QMessageBox::Information,
                    Text::tr(
                        "Give %1 to your class. You can open it yourself to see what students will see.\n\nKeep %2. You need that file to mark the answers, with Class > Mark homework.")
                        .arg(QFileInfo(path).fileName(), QFileInfo(homeworkPathBeside(path)).fileName()));
                box->addButton(QMessageBox::Ok);
                showDialog(box);
            });
        });
}

} // namespace

void askForWorksheets(QWidget* parent, const TakeText& tell) {
    auto* dialog = new FormDialog(parent, Text::tr("Worksheets"));
    QFormLayout& form = dialog->form();
    form.addRow(styledLabel(
        "muted", Text::tr("Each student gets exercises of their own. The answer key is a separate file.")));
    const auto* plan = new PlanBox(form);
    QSpinBox* variants = numberBox("variants", 1, WorksheetOptions::mostVariants, 30);
    QSpinBox* seed = numberBox("seed", 0, WorksheetOptions::largestSeed, 1);
    auto* shape = named(new QComboBox, "form");
    shape->addItems(
        {Text::tr("One PDF for the class"), Text::tr("A PDF for each student"), Text::tr("Moodle XML")});
    auto* key = named(new QComboBox, "key");
    key->addItems({QStringLiteral("PDF"), QStringLiteral("CSV")});
    form.addRow(Text::tr("Students"), variants);
    form.addRow(Text::tr("First set number"), seed);
    form.addRow(Text::tr("Format"), shape);
    form.addRow(Text::tr("Answer key"), key);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        saveWorksheets(parent,
                       {seed->value(), variants->value(), plan->plan(),
                        static_cast<WorksheetOptions::Form>(shape->currentIndex())},
                       key->currentText().toLower(), tell);
    });
    dialog->ask([plan] { plan->plan(); }, Text::tr("Save…"));
}

void askForHomework(QWidget* parent) {
    auto* dialog = new FormDialog(parent, Text::tr("Make homework"));
    dialog->form().addRow(styledLabel(
        "muted",
        Text::tr(
            "You get one web page for the whole class. Each student opens it, gets questions of their own, and hands in a small answer file.")));
    QLineEdit* title = dialog->addLine("title", Text::tr("Title"));
    title->setPlaceholderText(homeworkTitle({}));
    const auto* plan = new PlanBox(dialog->form());
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [=] { saveHomework(parent, {{}, typedIn(title), plan->plan()}); });
    dialog->ask(
        [=] {
            checkPrintable(typedIn(title), limits::nameBytes);
            plan->plan();
        },
        Text::tr("Save…"));
}

} // namespace ringlab
