#include "ui/features/databases/add_dialog.h"

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "ui/features/databases/questions.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/plain_widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace ringlab {

void askForNewDatabases(QWidget* parent, const Cluster& cluster, Commands& commands) {
    const NodeSpec usual = commands.usualNewcomer();
    auto* dialog = new QDialog(parent);
    dialog->setWindowTitle(Text::tr("Add [databases]"));
    dialog->setMinimumWidth(400);
    QSpinBox* count = numberBox("count", 1, limits::nodes, 1);
    count->setKeyboardTracking(true);
    auto* name = named(new QLineEdit(toQString(usual.name)), "name");
    auto* weight = named(new QLineEdit(QStringLiteral("1")), "weight");
    auto* rack = named(new QLineEdit, "rack");
    rack->setPlaceholderText(usual.rack.empty() ? Text::tr("None") : Text::tr("The rack with the fewest"));
    auto* datacenter = named(new QLineEdit(toQString(usual.datacenter)), "datacenter");
    datacenter->setPlaceholderText(Text::tr("None"));
    QLabel* problem = named(styledLabel("problem"), "problem");
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(Text::tr("Add"), QDialogButtonBox::AcceptRole);

    auto* form = new QFormLayout(dialog);
    form->addRow(Text::tr("How many"), count);
    form->addRow(Text::tr("Name"), name);
    form->addRow(QString(), styledLabel("muted", Text::tr("Further ones are numbered on from this name.")));
    form->addRow(Text::tr("Weight"), weight);
    form->setRowVisible(weight, cluster.traits().usesWeights);
    form->addRow(Text::tr("Rack"), rack);
    form->addRow(Text::tr("Datacenter"), datacenter);
    form->addRow(problem);
    form->addRow(buttons);
    count->selectAll();
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, [=, &commands] {
        const auto textOf = [](const QLineEdit* line) { return line->text().trimmed().toStdString(); };
        try {
            commands.addDatabases({.name = textOf(name),
                                   .weight = typedWeight(weight->text()),
                                   .rack = textOf(rack),
                                   .datacenter = textOf(datacenter)},
                                  static_cast<std::size_t>(count->value()));
            dialog->accept();
        } catch (const Refusal& refusal) {
            problem->setText(Text::tr("Not accepted: %1.").arg(refusal.cause()));
        }
    });
    showDialog(dialog);
}

} // namespace ringlab
