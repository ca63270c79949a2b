#include "ui/features/classroom/marking_dialog.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/io/homework_file.h"
#include "ui/figures/drawing_file.h"
#include "ui/figures/homework_export.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/widgets/waiting.h"
#include "ui/words/exercise_words.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableWidget>

namespace ringlab {
namespace {

void fillTable(QTableWidget& table, const QStringList& headings, const QList<QStringList>& rows) {
    table.setColumnCount(static_cast<int>(headings.size()));
    table.setRowCount(static_cast<int>(rows.size()));
    table.setHorizontalHeaderLabels(headings);
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < headings.size(); ++column) {
            table.setItem(row, column, new QTableWidgetItem(rows[row][column]));
        }
    }
    table.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    fitColumns(table);
    table.horizontalHeader()->setStretchLastSection(false);
    table.horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
}

class MarkingDialog : public QDialog {
public:
    explicit MarkingDialog(QWidget* parent) : QDialog(parent) {
        setWindowTitle(Text::tr("Mark homework"));
        resizeWithinScreen(*this, {640, 600});
        for (QTableWidget* table : {students_, questions_}) {
            styleAsList(*table, 26);
        }
        passedOver_->setReadOnly(true);
        pages_->addTab(students_, Text::tr("Students"));
        pages_->addTab(questions_, Text::tr("Questions"));
        pages_->addTab(passedOver_, QString());
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        buttons->addButton(save_, QDialogButtonBox::ActionRole);
        auto* form = new QFormLayout;
        form->addRow(Text::tr("Your .homework file"), chooseHomework_);
        form->addRow(Text::tr("The folder of answers"), chooseFolder_);
        auto* column = new QVBoxLayout(this);
        column->addLayout(form);
        column->addWidget(status_);
        column->addWidget(pages_, 1);
        column->addWidget(buttons);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(chooseHomework_, &QPushButton::clicked, this, [this] {
            platform().askWhichToOpen(
                this, windowTitle(), beside_,
                QStringLiteral("%1 (*.%2)").arg(Text::tr("Homework files"), homeworkEnding),
                std::bind_front(&MarkingDialog::takeHomework, this));
        });
        connect(chooseFolder_, &QPushButton::clicked, this, [this] {
            platform().askWhichFolder(this, windowTitle(), beside_, [this](const QString& path) {
                folder_ = path;
                chooseFolder_->setText(withoutMnemonics(QDir(path).dirName()));
                mark();
            });
        });
        connect(save_, &QPushButton::clicked, this, &MarkingDialog::save);
        showMarks();
    }

private:
    void takeHomework(const QString& path) {
        try {
            homework_ = loadHomework(path);
            beside_ = QFileInfo(path).path();
            chooseHomework_->setText(withoutMnemonics(QFileInfo(path).fileName()));
            mark();
        } catch (const Refusal& refusal) {
            showFailure(this, Text::tr("The file was not opened."), refusal.message());
        }
    }

    void mark() {
        marks_.reset();
        showMarks();
        if (!homework_ || folder_.isEmpty()) {
            return;
        }
        const auto marks = std::make_shared<Marks>();
        const auto work = [marks, homework = *homework_, folder = folder_](std::size_t,
                                                                           const Cancellation& cancellation) {
            *marks = markAnswers(homework, {folder}, cancellation);
        };
        waitFor(this, {Text::tr("Marking…"),
                       {.compute = work},
                       [this, marks] {
                           marks_ = marks;
                           showMarks();
                       },
                       [this](const QString& cause) { status_->setText(cause); },
                       true});
    }

    void showMarks() {
        const Marks none;
        const Marks& marks = marks_ ? *marks_ : none;
        const std::size_t count = marks_ ? marks.homework.plan.count : 0;
        QList<QStringList> rows;
        for (const MarkedSheet& marked : marks.sheets) {
            rows.append({toQString(marked.sheet.student),
                         Text::tr("%1 of %2").arg(grouped(marked.score()), grouped(count))});
        }
        fillTable(*students_, {Text::tr("Student"), Text::tr("Right answers")}, std::exchange(rows, {}));
        for (std::size_t question = 0; question < count; ++question) {
            const Marks::Tally tally = marks.tallyOf(question);
            rows.append({QStringLiteral("%1. %2").arg(grouped(question + 1),
                                                      nameOf(marks.homework.plan.kindOf(question))),
                         grouped(tally.right), grouped(tally.wrong), grouped(tally.unanswered)});
        }
        fillTable(*questions_,
                  {Text::tr("Question"), Text::tr("Right answers"), Text::tr("Wrong answers"),
                   Text::tr("No answer")},
                  rows);
        passedOver_->setPlainText(marks.passedOver.join(u"\n\n"));
        pages_->setTabText(2, Text::tr("Files not marked (%1)").arg(marks.passedOver.size()));
        if (marks_) {
            pages_->setCurrentIndex(marks.sheets.empty() ? 2 : 0);
        }
        pages_->setEnabled(marks_ != nullptr);
        save_->setEnabled(!marks.sheets.empty());
        status_->setText(
            marks_
                ? markingSummary(marks)
                : Text::tr(
                      "Choose the file that was saved beside the students’ page, and the folder that holds their answer files."));
    }

    void save() {
        const QString suggestion = QDir(beside_).filePath(QStringLiteral("marks"));
        platform().askWhereToSave(
            this, windowTitle(), suggestion, nameOf(ExportFormat::Csv), endingOf(ExportFormat::Csv),
            [this](const QString& path) {
                confirmReplacing(this, {questionsPathBeside(path), feedbackFolderBeside(path)}, [this, path] {
                    waitForExport(this, marksExport(marks_, path), [this, path] {
                        status_->setText(marksFilesText(QFileInfo(path).fileName()));
                    });
                });
            });
    }

    std::optional<Homework> homework_;
    QString beside_;
    QString folder_;
    std::shared_ptr<const Marks> marks_;
    QPushButton* chooseHomework_ = named(new QPushButton(Text::tr("Choose…")), "chooseHomework");
    QPushButton* chooseFolder_ = named(new QPushButton(Text::tr("Choose…")), "chooseFolder");
    QPushButton* save_ = named(new QPushButton(Text::tr("Save marks and feedback…")), "saveMarks");
    QLabel* status_ = named(styledLabel("muted"), "status");
    QTabWidget* pages_ = new QTabWidget;
    QTableWidget* students_ = named(new QTableWidget, "students");
    QTableWidget* questions_ = named(new QTableWidget, "questions");
    QPlainTextEdit* passedOver_ = named(new QPlainTextEdit, "passedOver");
};

} // namespace

void showMarking(QWidget* parent) {
    showDialog(new MarkingDialog(parent));
}

} // namespace ringlab
