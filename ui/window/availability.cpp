#include "ui/window/availability.h"

#include "core/base/text.h"
#include "core/model/new_nodes.h"
#include "core/studies/token_advice.h"

#include <QAction>

namespace ringlab {

void showAvailability(const Actions& actions, Workspace& workspace, const Commands& commands) {
    const Document& document = workspace.document();
    const Cluster& cluster = document.cluster();
    const std::vector<NodeId>& selection = workspace.attention().selection();
    const auto anyPane = [&](const auto& holds) {
        return std::ranges::any_of(workspace.evaluator().scenes(),
                                   [&](const ScenePointer& scene) { return holds(scene->cluster()); });
    };
    setReasonAgainst(actions.fail, commands.whyNot(StatusChange::Fail));
    setReasonAgainst(actions.recover, commands.whyNot(StatusChange::Recover));
    setReasonAgainst(actions.remove, commands.whyNot(StatusChange::Remove));
    setReasonAgainst(actions.rack, commands.whyNot(StatusChange::Remove));
    setReasonAgainst(actions.repair, commands.whyNoRepair());

    const std::optional<Mark> thing = commands.pickedThing();
    const bool isByHand = thing && commands.canPlaceByHand(*thing);
    const QString needsOne =
        selection.size() == 1 ? QString() : Text::tr("Select one [database] first: click it, or press Down.");
    for (QAction* action : {actions.rename, actions.positions, actions.addReplica}) {
        setReasonAgainst(action, isByHand && action != actions.addReplica ? QString() : needsOne);
    }
    const bool usesWeights = anyPane([](const Cluster& pane) { return pane.traits().usesWeights; });
    setReasonAgainst(actions.reweight,
                     usesWeights ? needsOne : Text::tr("%1 cannot use weights.").arg(cluster.rule().name()));
    setReasonAgainst(actions.failRack, !selection.empty() && !cluster.node(selection.front()).rack.empty()
                                           ? QString()
                                       : emptiestRack(cluster).empty()
                                           ? Text::tr("There are no racks yet. The Database menu makes them.")
                                           : Text::tr("Select a [database] in the rack first."));
    setReasonAgainst(actions.deleteStep, document.step() > 0
                                             ? QString()
                                             : Text::tr("The start is not a step, so it cannot be deleted."));
    for (QAction* action : {actions.editStep, actions.duplicateStep}) {
        setReasonAgainst(action, document.step() > 0
                                     ? QString()
                                     : Text::tr("The start is not a step. Go to a later one first."));
    }
    actions.stepEarlier->setEnabled(document.step() > 1);
    actions.stepLater->setEnabled(document.step() > 0 && document.step() < document.scenario().steps.size());
    for (QAction* action : {actions.spotlight, actions.callout}) {
        setReasonAgainst(
            action, thing ? QString()
                          : Text::tr("Select a [database] or find a key first. For an arc, right-click it."));
    }
    for (QAction* action : {actions.splitRange, actions.moveRange}) {
        action->setVisible(anyPane([](const Cluster& pane) { return pane.traits().keepsKeysInOrder; }));
    }
    // While a ring is being built, Delete takes a thing away instead of making a step of that.
    const QList<QKeySequence> deleteKeys{Qt::Key_Delete, Qt::Key_Backspace};
    actions.erase->setVisible(isByHand);
    actions.erase->setShortcuts(isByHand ? deleteKeys : QList<QKeySequence>());
    actions.remove->setShortcuts(isByHand ? QList<QKeySequence>() : deleteKeys);
    setReasonAgainst(actions.startHere,
                     document.step() > 0 ? QString() : Text::tr("This is already the start."));

    // A real system has its own rule for racks.
    actions.rackAware->setVisible(anyPane([](const Cluster& pane) { return !pane.rule().isRealSystem(); }));
    actions.rackAware->setChecked(cluster.settings().rackAware);
    actions.suggestTokens->setVisible(takesTokenAdvice(workspace.scene()->after()) &&
                                      !workspace.isComparing());
    actions.addReplica->setVisible(cluster.traits().hasReplicaNodes);
    actions.positions->setVisible(takesHandPlacing(cluster));
}

} // namespace ringlab
