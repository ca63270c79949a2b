#include "ui/features/databases/add_dialog.h"

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "ui/features/databases/questions.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/plain_widgets.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace ringlab {

void askForNewDatabases(QWidget* parent, const Cluster& cluster, Commands& commands) {
    const NodeSpec usual = commands.usualNewcomer();
    auto* dialog = new FormDialog(parent, Text::tr("Add [databases]"));
    QSpinBox* count = numberBox("count", 1, limits::nodes, 1);
    count->setKeyboardTracking(true);
    auto* name = named(new QLineEdit(toQString(usual.name)), "name");
    auto* weight = named(new QLineEdit(QStringLiteral("1")), "weight");
    auto* rack = named(new QLineEdit, "rack");
    rack->setPlaceholderText(usual.rack.empty() ? Text::tr("None") : Text::tr("The rack with the fewest"));
    auto* datacenter = named(new QLineEdit(toQString(usual.datacenter)), "datacenter");
    datacenter->setPlaceholderText(Text::tr("None"));

    QFormLayout* form = &dialog->form();
    form->addRow(Text::tr("How many"), count);
    form->addRow(Text::tr("Name"), name);
    form->addRow(QString(), styledLabel("muted", Text::tr("Further ones are numbered on from this name.")));
    form->addRow(Text::tr("Weight"), weight);
    form->setRowVisible(weight, cluster.traits().usesWeights);
    form->addRow(Text::tr("Rack"), rack);
    form->addRow(Text::tr("Datacenter"), datacenter);
    count->selectAll();
    dialog->ask(
        [=, &commands] {
            commands.addDatabases({.name = typedIn(name),
                                   .weight = typedWeight(weight->text()),
                                   .rack = typedIn(rack),
                                   .datacenter = typedIn(datacenter)},
                                  static_cast<std::size_t>(count->value()));
        },
        Text::tr("Add"));
}

} // namespace ringlab
