#include "ui/features/classroom/figure_questions.h"

#include "core/base/limits.h"
#include "core/model/typed_values.h"
#include "core/words/names.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/plain_widgets.h"
#include "ui/words/language.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace ringlab {
namespace {

/// Nothing for a database that has several positions, or off the ring.
std::optional<Position> positionOf(const Mark& thing, const State& state) {
    const TokenRing* ring = state.placement->tokens();
    if (thing.kind == Mark::Kind::Key) {
        return state.keys->hasher().keepsOrder() ? std::nullopt
                                                 : std::optional(lookUp(state, thing.name).position);
    }
    const NodeId node = state.cluster->find(thing.name).value_or(noNode);
    return ring != nullptr && ring->countOf(node) == 1
               ? std::optional(std::ranges::find(ring->all(), node, &Token::node)->position)
               : std::nullopt;
}

} // namespace

void askForCallout(QWidget* parent, Commands& commands, const Mark& thing) {
    const Mark mark = commands.markOn(thing).value_or(thing);
    askForLine(parent, Text::tr("Callout"),
               (mark.kind == Mark::Kind::Arc ? Text::tr("The words beside this arc of %1, at this step.")
                                             : Text::tr("The words beside %1, at this step."))
                   .arg(shortened(mark.name)),
               toQString(mark.callout.in(currentLanguage())), [&commands, mark](const QString& text) {
                   checkPrintable(text.toStdString(), limits::calloutBytes);
                   Mark worded = mark;
                   worded.callout.set(currentLanguage(), text.toStdString());
                   commands.setMark(worded);
               });
}

void askForPlace(QWidget* parent, Workspace& workspace, Commands& commands, const Mark& thing) {
    const bool isKey = thing.kind == Mark::Kind::Key;
    const std::optional<Position> position = positionOf(thing, workspace.scene()->after());
    const Space space = workspace.document().cluster().settings().space;
    auto* dialog = new FormDialog(parent, isKey ? Text::tr("Key") : Text::tr("[Database]"));
    const QLineEdit* name = dialog->addLine("name", Text::tr("Name"), toQString(thing.name));
    const QLineEdit* place =
        position ? dialog->addLine("position", Text::tr("Position"), QString::number(*position)) : nullptr;
    dialog->addButton("delete", Text::tr("Delete"), [&commands, thing] { commands.erase(thing); });
    dialog->ask([=, &commands] {
        commands.placeByHand(thing, typedIn(name),
                             place == nullptr
                                 ? std::nullopt
                                 : std::optional(typedNumber(place->text().trimmed(), 0, space.last())));
    });
}

void askForScan(QWidget* parent, Workspace& workspace, Commands& commands) {
    const std::optional<Scan> scan =
        workspace.document().scenario().annotation(workspace.document().step()).scan;
    const KeySet& keys = workspace.document().scenario().keys;
    const auto [first, last] = keys.size() == 0
                                   ? std::pair<std::string, std::string>("a", "m")
                                   : std::minmax({keys.name(keys.size() / 3), keys.name(keys.size() / 2)});
    auto* dialog = new FormDialog(parent, Text::tr("Range query"));
    dialog->form().addRow(styledLabel(
        "muted", Text::tr("Asks, at this step, for all the keys from one to another in byte order.")));
    const QLineEdit* from =
        dialog->addLine("from", Text::tr("First key"), toQString(scan ? scan->from : first));
    const QLineEdit* to = dialog->addLine("to", Text::tr("Last key"), toQString(scan ? scan->to : last));
    const QString title = dialog->windowTitle();
    if (scan) {
        dialog->addButton("delete", Text::tr("Delete"), [&commands, title] {
            commands.annotate(title, [](Annotation& annotation) { annotation.scan.reset(); });
        });
    }
    dialog->ask([=, &commands] {
        commands.annotate(title, [&](Annotation& annotation) {
            annotation.scan = checkedScan(typedIn(from), typedIn(to));
        });
    });
}

} // namespace ringlab
