#include "ui/window/questions.h"

#include "core/base/limits.h"
#include "core/import/import.h"
#include "core/systems/system.h"
#include "ui/panels/plain_widgets.h"
#include "ui/words/names.h"
#include "ui/words/numbers.h"

#include <QLocale>

namespace ringlab {

void Questions::askForName() {
    if (const std::optional<NodeId> node = commands_.singleSelection()) {
        askForLine(window_, Text::tr("Rename"), Text::tr("The database has this name in every step."),
                   toQString(workspace_.document().cluster().node(*node).name),
                   [&](const QString& name) { commands_.rename(*node, name); });
    }
}

void Questions::askForWeight() {
    const std::optional<NodeId> node = commands_.singleSelection();
    if (!node) {
        return;
    }
    const Cluster& cluster = workspace_.document().cluster();
    QLocale locale;
    locale.setNumberOptions(QLocale::RejectGroupSeparator | QLocale::OmitGroupSeparator);
    askForLine(window_, Text::tr("Weight"),
               Text::tr("The weight of %1. At 2, its fair share is twice that of a database of weight 1.")
                   .arg(nodeName(cluster, *node)),
               locale.toString(cluster.node(*node).weight, 'g', QLocale::FloatingPointShortest),
               [&](const QString& text) {
                   bool isNumber = false;
                   const double weight = locale.toDouble(text, &isNumber);
                   if (!isNumber) {
                       throw Refusal(Text::tr("it must be a number, such as 2 or %1").arg(weightText(0.5)));
                   }
                   commands_.reweight(*node, weight);
               });
}

void Questions::askForTokens() {
    const std::optional<NodeId> node = commands_.singleSelection();
    const TokenRing* ring = workspace_.pictureScenes()[workspace_.activePane()]->after().placement->tokens();
    if (!node || workspace_.isStale() || !commands_.allowsHandPlacing()) {
        return;
    }
    const Cluster& cluster = workspace_.document().cluster();
    const bool isCassandra = cluster.system() != nullptr;
    const std::vector<Position> positions =
        ring != nullptr ? ring->positionsByNode()[*node] : std::vector<Position>();
    QStringList shown;
    for (std::uint32_t index = 0; index < positions.size() && positions.size() <= 256; ++index) {
        shown.append(toQString(
            (isCassandra ? cassandra().valueOf(cluster, {0, *node, index}) : positions[index]).text()));
    }
    askForLine(
        window_, Text::tr("Positions"),
        Text::tr("The positions of its virtual nodes, with spaces between. Leave it empty to release them."),
        shown.join(u' '), [&](const QString& text) {
            NodeSpec typed;
            readTypedTokens(text, cluster.settings().strategy, typed);
            NodeEdit edit{cluster.node(*node).name};
            if (isCassandra) {
                edit.cassandraTokens = typed.cassandraTokens;
            } else {
                edit.pinned = typed.pinned;
            }
            if (text != shown.join(u' ')) {
                commands_.placeTokens(edit);
            }
        });
}

void Questions::askForRack() {
    const Cluster& cluster = workspace_.document().cluster();
    const std::vector<NodeId>& nodes = workspace_.selection();
    if (nodes.empty()) {
        Q_EMIT workspace_.message(Text::tr("Select a database first: click it, or press Down."));
        return;
    }
    askForLine(
        window_, Text::tr("Rack"),
        Text::tr("The rack of %1, in every step. Leave it empty for none.").arg(nodesText(cluster, nodes)),
        toQString(cluster.node(nodes.front()).rack),
        [this](const QString& rack) { commands_.putSelectedInRack(rack); });
}

void Questions::askForNumber(const QString& title, const QString& prompt, const QString& initial,
                             std::size_t most, const std::function<void(std::size_t)>& take) {
    askForLine(window_, title, prompt, initial, [&](const QString& text) {
        bool isNumber = false;
        const qulonglong number = QLocale().toULongLong(text, &isNumber);
        if (!isNumber || number > most) {
            throw Refusal(Text::tr("it must be a whole number from 0 to %1").arg(grouped(most)));
        }
        take(number);
    });
}

void Questions::askForRackCount() {
    askForNumber(Text::tr("Racks"), Text::tr("How many racks? The databases are dealt to them in turn."),
                 QStringLiteral("3"), limits::nodes,
                 [this](std::size_t count) { commands_.dealIntoRacks(count); });
}

void Questions::askForStep() {
    const std::size_t last = workspace_.document().scenario().steps.size();
    askForNumber(Text::tr("Go to step"), Text::tr("A step from 0 to %1.").arg(grouped(last)), {}, last,
                 [this](std::size_t step) { workspace_.showStep(step, Motion::Still); });
}

} // namespace ringlab
