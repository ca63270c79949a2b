#include "ui/features/databases/questions.h"

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/io/import.h"
#include "core/model/new_nodes.h"
#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/plain_widgets.h"

#include <QLocale>

namespace ringlab {
namespace {

/// A node's tokens as the user would type them. Empty if there are too many to edit.
QString tokensText(const Cluster& cluster, NodeId node, const Placement& shown) {
    constexpr std::size_t most = 256;
    std::vector<WideNumber> tokens;
    if (cluster.rule().isRealSystem()) {
        for (std::uint32_t index = 0; index < cluster.tokenCount(node) && index <= most; ++index) {
            tokens.push_back(cluster.rule().valueOf(cluster, {0, node, index}));
        }
    } else if (shown.tokens() != nullptr) {
        const std::vector<Position> positions = shown.tokens()->positionsByNode()[node];
        tokens.assign(positions.begin(), positions.end());
    }
    QStringList texts;
    for (const WideNumber& token : std::span(tokens).first(tokens.size() <= most ? tokens.size() : 0)) {
        texts.append(toQString(token.text()));
    }
    return texts.join(u' ');
}

} // namespace

void Questions::askForName() {
    if (const std::optional<NodeId> node = commands_.singleSelection()) {
        askForLine(window_, Text::tr("Rename"), Text::tr("The [database] has this name in every step."),
                   toQString(workspace_.document().cluster().node(*node).name),
                   [this, node](const QString& name) { commands_.rename(*node, name); });
    }
}

void Questions::askForWeight() {
    const std::optional<NodeId> node = commands_.singleSelection();
    if (!node) {
        return;
    }
    const Cluster& cluster = workspace_.document().cluster();
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    askForLine(window_, Text::tr("Weight"),
               Text::tr("The weight of %1. At 2, its fair share is twice that of a [database] of weight 1.")
                   .arg(nodeName(cluster, *node)),
               locale.toString(cluster.node(*node).weight, 'g', QLocale::FloatingPointShortest),
               [this, node](const QString& text) { commands_.reweight(*node, typedWeight(text)); });
}

void Questions::askForTokens() {
    const std::optional<NodeId> node = commands_.singleSelection();
    if (!node || !commands_.allowsHandPlacing()) {
        return;
    }
    if (workspace_.evaluator().isStale()) {
        Q_EMIT workspace_.message(
            Text::tr("The positions are still being worked out. Try again in a moment."));
        return;
    }
    const Cluster& cluster = workspace_.document().cluster();

    const QString shown = tokensText(
        cluster, *node, *workspace_.evaluator().scenes()[workspace_.activePane()]->after().placement);
    askForLine(
        window_, Text::tr("Positions"),
        Text::tr("The positions of its virtual nodes, with spaces between. Leave it empty to release them."),
        shown, [this, cluster, node, shown](const QString& text) {
            NodeSpec typed;
            readTypedTokens(text, cluster.rule(), typed);
            NodeEdit edit{cluster.node(*node).name};
            if (cluster.traits().takesOwnTokens) {
                edit.ownTokens = typed.ownTokens;
            } else {
                edit.pinned = typed.pinned;
            }
            if (text.isEmpty() ? isHandPlaced(cluster, *node) : text != shown) {
                commands_.placeTokens(edit);
            }
        });
}

void Questions::askForRack() {
    const Cluster& cluster = workspace_.document().cluster();
    const std::vector<NodeId>& nodes = workspace_.attention().selection();
    if (nodes.empty()) {
        Q_EMIT workspace_.message(Text::tr("Select a [database] first: click it, or press Down."));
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
    askForLine(window_, title, prompt, initial, [most, take](const QString& text) {
        take(static_cast<std::size_t>(typedNumber(text, 0, most)));
    });
}

void Questions::askForRackCount() {
    askForNumber(Text::tr("Racks"), Text::tr("How many racks? The [databases] are dealt to them in turn."),
                 QStringLiteral("3"), limits::nodes,
                 [this](std::size_t count) { commands_.dealIntoRacks(count); });
}

void Questions::askForStep() {
    const std::size_t last = workspace_.document().scenario().steps.size();
    askForNumber(Text::tr("Go to step"), Text::tr("A step from 0 to %1.").arg(grouped(last)), {}, last,
                 [this](std::size_t step) { workspace_.player().showStep(step, Motion::Still); });
}

void Questions::askForKey() {
    askForLine(window_, Text::tr("Find a key"), Text::tr("Any name, such as alice"),
               toQString(workspace_.attention().foundKey().value_or("")), [this](const QString& text) {
                   checkPrintable(text.toStdString(), limits::keyBytes);
                   workspace_.attention().findKey(text.isEmpty() ? std::nullopt
                                                                 : std::optional(text.toStdString()));
               });
}

double typedWeight(const QString& text) {
    QLocale locale;
    locale.setNumberOptions(QLocale::RejectGroupSeparator);
    bool isNumber = false;
    const double weight = locale.toDouble(text, &isNumber);
    if (!isNumber) {
        throw Refusal(Text::tr("the weight must be a number, such as 2 or %1").arg(weightText(0.5)));
    }
    return weight;
}

} // namespace ringlab
