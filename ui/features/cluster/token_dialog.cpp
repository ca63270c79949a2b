#include "ui/features/cluster/token_dialog.h"

#include "core/base/text.h"
#include "core/studies/token_advice.h"
#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/document/commands.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/plain_widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QVBoxLayout>

namespace ringlab {
namespace {

class TokenDialog : public QDialog {
public:
    TokenDialog(Workspace& workspace, QWidget* parent)
        : QDialog(parent), workspace_(workspace), state_(workspace.scene()->transition.after) {
        setWindowTitle(Text::tr("Where the next tokens should go"));
        resizeWithinScreen(*this, {560, 420});
        const Cluster& cluster = *state_->cluster;
        count_->setValue(static_cast<int>(cluster.tokenTotal() / cluster.memberCount()));
        tokens_->setReadOnly(true);
        tokens_->setTabChangesFocus(true);
        auto* form = new QFormLayout;
        form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
        form->addRow(Text::tr("Tokens for the new [database]"), count_);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        buttons->addButton(add_, QDialogButtonBox::AcceptRole);
        auto* column = new QVBoxLayout(this);
        column->addLayout(form);
        column->addWidget(summary_);
        column->addWidget(tokens_, 1);
        column->addWidget(styledLabel(
            "muted",
            Text::tr(
                "This is Ringlab’s own rule, and no real system picks these positions. It puts each token in turn where that evens out effective ownership most.")));
        column->addWidget(buttons);
        add_->setDefault(true);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this, [this] {
            accept();
            Commands commands(workspace_);
            commands.attempt([&] { commands.addDatabases(advised_, 1); });
        });
        connect(count_, &QSpinBox::valueChanged, this, &TokenDialog::advise);
        connect(&worker_, &BackgroundWorker::failed, this, [this](const QString& message) {
            summary_->setText(Text::tr("Not accepted: %1.").arg(message));
        });
        advise();
    }

private:
    void advise() {
        add_->setEnabled(false);
        tokens_->clear();
        summary_->setText(Text::tr("Working…"));
        worker_.start(
            [this, state = state_, newcomer = Commands(workspace_).usualNewcomer(),
             count = static_cast<std::size_t>(count_->value())](const Cancellation& cancellation) {
                return [this, advice = adviseTokens(*state, newcomer, count, cancellation)] {
                    showAdvice(advice);
                };
            },
            std::chrono::milliseconds(30));
    }

    void showAdvice(const TokenAdvice& advice) {
        advised_ = advice.node;
        QStringList tokens;
        for (const Position position : advised_.pinned) {
            tokens << QString::number(position);
        }
        for (const WideNumber& token : advised_.ownTokens) {
            tokens << toQString(token.text());
        }
        tokens_->setPlainText(tokens.join(u'\n'));
        summary_->setText(
            Text::tr(
                "The largest effective ownership is %1 its fair share now. With %2 at these positions, it would be %3.")
                .arg(factorText(advice.peakBefore), shortened(advised_.name), factorText(advice.peakAfter)));
        if (!advised_.datacenter.empty()) {
            summary_->setText(summary_->text() + u' ' +
                              Text::tr("It is in the datacenter %1.").arg(shortened(advised_.datacenter)));
        }
        add_->setEnabled(true);
    }

    Workspace& workspace_;
    std::shared_ptr<const State> state_;
    NodeSpec advised_;
    QSpinBox* count_ = numberBox("tokenCount", 1, 256, 1);
    QLabel* summary_ = named(styledLabel("reason"), "summary");
    QPlainTextEdit* tokens_ = named(new QPlainTextEdit, "tokens");
    QPushButton* add_ = named(new QPushButton(Text::tr("Add")), "addAdvised");
    BackgroundWorker worker_;
};

} // namespace

void suggestTokens(Workspace& workspace, QWidget* parent) {
    showDialog(new TokenDialog(workspace, parent));
}

} // namespace ringlab
