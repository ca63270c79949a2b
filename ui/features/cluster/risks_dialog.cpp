#include "ui/features/cluster/risks_dialog.h"

#include "core/base/text.h"
#include "core/studies/risks.h"
#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/document/commands.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/plain_widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTableWidget>
#include <QVBoxLayout>

namespace ringlab {
namespace {

constexpr std::size_t mostListed = 500;

class RisksDialog : public QDialog {
public:
    RisksDialog(Workspace& workspace, QWidget* parent)
        : QDialog(parent), workspace_(workspace), state_(workspace.scene()->transition.after) {
        setWindowTitle(Text::tr("Which must not fail together"));
        resizeWithinScreen(*this, {680, 540});
        styleAsList(*table_, 26);
        table_->setHorizontalHeaderLabels(
            {Text::tr("If these fail"), Text::tr("No live copy"), Text::tr("Requests fail")});
        table_->horizontalHeader()->setDefaultSectionSize(190);
        table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
        table_->horizontalHeader()->setStretchLastSection(false);
        table_->viewport()->setCursor(Qt::PointingHandCursor);
        auto* form = new QFormLayout;
        form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
        form->addRow(Text::tr("How many fail at once"), failures_);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        auto* column = new QVBoxLayout(this);
        column->addLayout(form);
        column->addWidget(summary_);
        column->addWidget(table_, 1);
        column->addWidget(styledLabel(
            "muted",
            state_->cluster->traits().hasDatabaseTraffic
                ? Text::tr("The figures are parts of all keys. A request also fails without its quorum.")
                : Text::tr(
                      "The figures are parts of all keys. To count quorums too, switch on database traffic first.")));
        column->addWidget(buttons);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(failures_, &QSpinBox::valueChanged, this, &RisksDialog::survey);
        connect(table_, &QTableWidget::cellClicked, this, &RisksDialog::play);
        connect(table_, &QTableWidget::cellActivated, this, &RisksDialog::play);
        connect(&worker_, &BackgroundWorker::failed, this, [this](const QString& message) {
            summary_->setText(Text::tr("Not accepted: %1.").arg(message));
        });
        survey();
    }

private:
    void survey() {
        table_->setRowCount(0);
        summary_->setText(Text::tr("Working…"));
        worker_.start(
            [this, state = state_, failures = failures_->value()](const Cancellation& cancellation) {
                std::vector<Risk> risks = risksOf(*state, failures, cancellation);
                const std::size_t count = risks.size();
                risks.resize(std::min(count, mostListed));
                return [this, risks, count] { list(risks, count); };
            },
            std::chrono::milliseconds(30));
    }

    void list(const std::vector<Risk>& risks, std::size_t count) {
        risks_ = risks;
        summary_->setText(
            count == 0 ? Text::tr("No such failure does any further harm.")
                       : Text::tr("Harmful sets: %1. The worst come first. Click one to play its failure.")
                             .arg(grouped(count)));
        table_->setRowCount(static_cast<int>(risks.size()));
        for (int row = 0; const Risk& risk : risks) {
            for (int column = 0;
                 const QString& text : {nodesText(*state_->cluster, risk.failing(), mostFailures),
                                        percentText(risk.unavailable), percentText(risk.notServed)}) {
                table_->setItem(row, column++, new QTableWidgetItem(text));
            }
            ++row;
        }
    }

    void play(int row) {
        // A click can count as an activation too.
        if (isVisible()) {
            accept();
            Commands(workspace_).failTogether(risks_[static_cast<std::size_t>(row)].failing());
        }
    }

    Workspace& workspace_;
    std::shared_ptr<const State> state_;
    std::vector<Risk> risks_;
    QSpinBox* failures_ = numberBox("failures", 1, mostFailures, 2);
    QLabel* summary_ = named(styledLabel("reason"), "summary");
    QTableWidget* table_ = named(new QTableWidget(0, 3), "risks");
    BackgroundWorker worker_;
};

} // namespace

void showRisks(Workspace& workspace, QWidget* parent) {
    showDialog(new RisksDialog(workspace, parent));
}

} // namespace ringlab
