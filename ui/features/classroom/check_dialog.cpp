#include "ui/features/classroom/check_dialog.h"

#include "core/base/text.h"
#include "core/check/check_report.h"
#include "ui/picture/program_picture.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/widgets/waiting.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace ringlab {
namespace {

class ProgramView : public QWidget {
public:
    explicit ProgramView(const Theme& theme) : theme_(theme) { setMinimumSize(300, 220); }

    void showResult(const CheckResult& result, const Settings& settings) {
        result_ = result;
        settings_ = settings;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.fillRect(rect(), theme_.background);
        if (result_.example) {
            const double scale = std::min(width() / 900.0, height() / 400.0);
            painter.scale(scale, scale);
            ProgramPicture(result_, settings_, QSizeF(size()) / scale).paint(painter, theme_);
        } else {
            painter.setPen(theme_.mutedText);
            painter.drawText(
                rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                Text::tr("Where a check has keys to show, they are drawn here, beside a correct ring."));
        }
    }

private:
    const Theme& theme_;
    CheckResult result_;
    Settings settings_ = defaultSettings;
};

class CheckDialog : public QDialog {
public:
    CheckDialog(QWidget* parent, Workspace& workspace)
        : QDialog(parent), workspace_(workspace), view_(new ProgramView(workspace.theme())) {
        setWindowTitle(Text::tr("Check a program"));
        resizeWithinScreen(*this, {1000, 760});
        auto* choose = new QPushButton(Text::tr("Choose a file…"));
        choose->setAutoDefault(false);
        auto* run = named(new QPushButton(Text::tr("Run the checks")), "run");
        run->setDefault(true);
        command_->setPlaceholderText(
            Text::tr("The command that starts the program, such as: python3 ring.py"));
        command_->setAccessibleName(command_->placeholderText());
        detail_->setReadOnly(true);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);

        auto* top = new QHBoxLayout;
        top->addWidget(command_, 1);
        top->addWidget(choose);
        top->addWidget(run);
        auto* results = new QHBoxLayout;
        results->addWidget(checks_, 1);
        results->addWidget(detail_, 1);
        auto* foot = new QHBoxLayout;
        foot->addWidget(status_, 1);
        foot->addWidget(buttons);
        auto* column = new QVBoxLayout(this);
        column->addLayout(top);
        column->addWidget(isExact_);
        column->addLayout(results);
        column->addWidget(view_, 1);
        column->addLayout(foot);
        for (QWidget* half : std::initializer_list<QWidget*>{checks_, detail_}) {
            half->setFixedHeight(196);
        }

        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(choose, &QPushButton::clicked, this, [this] {
            platform().askWhichToOpen(this, windowTitle(), {}, {}, [this](const QString& path) {
                command_->setText(commandLineFor(path));
            });
        });
        connect(run, &QPushButton::clicked, this, &CheckDialog::check);
        connect(checks_, &QListWidget::currentRowChanged, this, &CheckDialog::showResult);
        command_->setFocus();
    }

private:
    void check() {
        const Program program{wordsOfCommand(command_->text())};
        if (program.command.isEmpty() || !platform().canRunPrograms()) {
            return;
        }
        const Document& document = workspace_.document();
        const std::optional<Draft> exact =
            isExact_->isChecked() ? std::optional(document.draft()) : std::nullopt;
        settings_ = exact ? document.cluster().chosenSettings() : defaultSettings;
        checks_->clear();
        const auto results = std::make_shared<std::vector<CheckResult>>();
        waitFor(this, {Text::tr("Running the program…"),
                       {.compute =
                            [=](std::size_t, const Cancellation& cancellation) {
                                *results = checkProgram(program, exact, cancellation);
                            }},
                       [this, results] { list(*results); },
                       [this](const QString& cause) {
                           showFailure(this, Text::tr("The program was not checked."), cause);
                       },
                       true});
    }

    void list(const std::vector<CheckResult>& results) {
        results_ = results;
        for (const CheckResult& result : results) {
            const bool hasFailed = result.verdict == CheckResult::Verdict::Failed;
            auto* item =
                new QListWidgetItem((hasFailed            ? Text::tr("Failed “%1”: %2")
                                     : result.hasPassed() ? Text::tr("Passed “%1”: %2")
                                                          : Text::tr("Not checked “%1”: %2"))
                                        .arg(QLatin1String(checkName(result.check)), promiseOf(result.check)),
                                    checks_);
            item->setForeground(hasFailed            ? workspace_.theme().danger
                                : result.hasPassed() ? workspace_.theme().text
                                                     : workspace_.theme().mutedText);
        }
        // A wrong move teaches more than the failures that follow from it.
        const auto first = std::ranges::min_element(results, {}, [](const CheckResult& result) {
            return std::pair(result.verdict != CheckResult::Verdict::Failed, result.check != Check::Join);
        });
        checks_->setCurrentRow(static_cast<int>(first - results.begin()));
        status_->setText(checkSummary(results));
    }

    void showResult(int row) {
        const CheckResult result = row < 0 ? CheckResult() : results_[static_cast<std::size_t>(row)];
        detail_->setPlainText(row >= 0 && result.paragraphs.isEmpty() ? promiseOf(result.check)
                                                                      : detailOf(result));
        view_->showResult(result, settings_);
    }

    Workspace& workspace_;
    std::vector<CheckResult> results_;
    Settings settings_ = defaultSettings;
    QLineEdit* command_ = named(new QLineEdit, "command");
    QCheckBox* isExact_ =
        named(new QCheckBox(Text::tr("Its owners must also be those of the open scenario")), "exact");
    QListWidget* checks_ = named(new QListWidget, "checks");
    QPlainTextEdit* detail_ = named(new QPlainTextEdit, "detail");
    QLabel* status_ =
        named(styledLabel(
                  "muted",
                  Text::tr("The program runs with your own rights, so check only a program that you trust.")),
              "status");
    ProgramView* view_;
};

} // namespace

void showProgramCheck(QWidget* parent, Workspace& workspace) {
    showDialog(new CheckDialog(parent, workspace));
}

} // namespace ringlab
