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

    const QString needsOne =
        selection.size() == 1 ? QString() : Text::tr("Select one [database] first: click it, or press Down.");
    for (QAction* action : {actions.rename, actions.positions, actions.addReplica}) {
        setReasonAgainst(action, needsOne);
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
