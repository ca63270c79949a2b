#include "ui/document/commands.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/io/import.h"
#include "core/model/new_nodes.h"
#include "core/words/names.h"

namespace ringlab {

void Commands::say(const QString& text) {
    Q_EMIT workspace_.message(text);
}

bool Commands::attempt(const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Refusal& refusal) {
        say(Text::tr("Nothing was changed: %1.").arg(refusal.cause()));
        return false;
    }
}

bool Commands::addStep(const Step& step) {
    return attempt([&] { document_.addStep(step); });
}

bool Commands::allowsHandPlacing() {
    if (!takesHandPlacing(document_.cluster())) {
        say(Text::tr("%1 leaves nothing to place by hand.").arg(document_.cluster().rule().name()));
    }
    return takesHandPlacing(document_.cluster());
}

void Commands::addReplica() {
    if (const std::optional<NodeId> master = singleSelection()) {
        addStep(joining({.name = nextFreeName(document_.cluster()),
                         .replicaOf = document_.cluster().node(*master).name}));
    }
}

void Commands::adopt(const Import& found) {
    workspace_.attention().select({});
    document_.edit(
        Text::tr("Import"),
        [&](Draft draft) {
            if (!found.nodes.empty()) {
                // The steps and their notes spoke of the old databases.
                Scenario& scenario = draft.scenario;
                draft.step = 0;
                scenario.steps.clear();
                scenario.history.clear();
                scenario.setAside.clear();
                std::erase_if(scenario.script, [](const auto& entry) { return entry.first > 0; });
                if (found.isCluster()) {
                    scenario.panes.clear();
                }
            }
            draft.scenario = withImport(draft.scenario, found);
            checkImportedKeys(draft.scenario);
            if (KeySet& keys = draft.scenario.keys; found.isCluster() && keys.listed().empty()) {
                keys = keys.withGenerated(std::max(keys.generated(), sampleKeysForACluster));
            }
            return draft;
        },
        Motion::Still);
}

NodeSpec Commands::usualNewcomer() const {
    const Cluster& cluster = document_.cluster();
    NodeSpec node;
    // It joins the datacenter of the selection, or of the first database.
    if (const NodeId peer =
            firstOf(workspace_.attention().selection().empty() ? cluster.members()
                                                               : workspace_.attention().selection());
        peer != noNode) {
        node.datacenter = cluster.node(peer).datacenter;
    }
    node.name = nextFreeName(cluster, node.datacenter);
    node.rack = emptiestRack(cluster, node.datacenter);
    return node;
}

void Commands::addDatabases(const NodeSpec& first, std::size_t count) {
    const NodeId firstId = document_.cluster().idCount();
    document_.addStep(AddStep{newcomersLike(document_.cluster(), first, count)});
    workspace_.attention().select(count == 1 ? std::vector{firstId} : std::vector<NodeId>());
}

void Commands::addDatabase(std::optional<Position> position) {
    if ((position && !allowsHandPlacing()) || addByHand(position)) {
        return;
    }
    const Cluster& cluster = document_.cluster();
    NodeSpec node = usualNewcomer();
    if (position && cluster.traits().takesOwnTokens) {
        node.ownTokens = ownTokensAt(cluster, {*position});
    } else if (position) {
        node.pinned = {*position};
    }
    if (addStep(joining(node))) {
        workspace_.attention().select({document_.cluster().idCount() - 1});
    }
}

std::vector<NodeId> Commands::selectionFor(StatusChange change) const {
    const Cluster& cluster = document_.cluster();
    std::vector<NodeId> nodes = workspace_.attention().selection();
    // With one database down, there is no doubt which is meant to recover.
    if (change == StatusChange::Recover && cluster.failedCount() == 1) {
        nodes = cluster.members();
    }
    std::erase_if(nodes, [&](NodeId node) { return !cluster.canUndergo(node, change); });
    return nodes;
}

QString Commands::whyNot(StatusChange change) const {
    if (!selectionFor(change).empty()) {
        return {};
    }
    if (change == StatusChange::Recover) {
        return document_.cluster().failedCount() == 0 ? Text::tr("No [database] has failed.")
                                                      : Text::tr("Select a failed [database] first.");
    }
    return workspace_.attention().selection().empty()
               ? Text::tr("Select a [database] first: click it, or press Down.")
               : Text::tr("The selection has already failed. Select a live [database].");
}

void Commands::changeSelected(StatusChange change) {
    StatusStep step{change};
    for (const NodeId node : selectionFor(change)) {
        step.names.push_back(document_.cluster().node(node).name);
    }
    if (step.names.empty()) {
        say(whyNot(change));
    } else {
        addStep(step);
    }
}

QString Commands::whyNoRepair() const {
    // Under quorums, a repair also brings stale copies up to date.
    const auto hasUse = [](const ScenePointer& scene) {
        const StepTraffic* traffic = scene->transition.traffic();
        return scene->after().needsRepair() ||
               (scene->cluster().traits().hasQuorums && traffic != nullptr &&
                (traffic->total.stale > 0 ||
                 scene->before().cluster->failedCount() > scene->cluster().failedCount()));
    };
    if (workspace_.evaluator().isStale() || std::ranges::any_of(workspace_.evaluator().scenes(), hasUse)) {
        return {};
    }
    const Figures& figures = workspace_.evaluator().scenes().front()->after().figures;
    return figures.unavailable + figures.lost > 0
               ? Text::tr("No live [database] has the missing data, so there is nothing to copy.")
           : figures.underReplicated > 0 ? Text::tr("The missing copies have no other [database] to go to.")
                                         : Text::tr("Every key already has all its copies in place.");
}

void Commands::failRack() {
    const Cluster& cluster = document_.cluster();
    const NodeId selected = firstOf(workspace_.attention().selection());
    if (selected == noNode || cluster.node(selected).rack.empty()) {

        return;
    }
    const std::string rack = cluster.node(selected).rack;
    if (addStep(StatusStep{.change = StatusChange::Fail, .rack = rack})) {
        std::vector<NodeId> nodes = cluster.members();
        std::erase_if(nodes, [&](NodeId node) { return cluster.node(node).rack != rack; });
        workspace_.attention().select(nodes);
    }
}

void Commands::assignRacks(const std::map<std::string, std::string>& rackByName) {
    document_.edit(
        Text::tr("Change racks"), [&](Draft draft) { return withRacks(std::move(draft), rackByName); },
        Motion::Still);
}

void Commands::placeTokens(const NodeEdit& edit) {
    document_.addStep(EditStep{{edit}});
}

void Commands::putSelectedInRack(const QString& rack) {
    std::map<std::string, std::string> rackByName;
    for (const NodeId node : workspace_.attention().selection()) {
        rackByName[document_.cluster().node(node).name] = rack.toStdString();
    }
    assignRacks(rackByName);
}

void Commands::dealIntoRacks(std::size_t rackCount) {
    const Cluster everyone(document_.scenario(), document_.scenario().steps.size());
    std::map<std::string, std::string> rackByName;
    for (NodeId node = 0; node < everyone.idCount(); ++node) {
        rackByName[everyone.node(node).name] =
            rackCount == 0 ? "" : "R" + std::to_string(node % rackCount + 1);
    }
    assignRacks(rackByName);
}

void Commands::failTogether(NodeList nodes) {
    workspace_.attention().select({nodes.begin(), nodes.end()});
    changeSelected(StatusChange::Fail);
}

void Commands::repair() {
    if (const QString reason = whyNoRepair(); reason.isEmpty()) {
        addStep(RepairStep{});
    } else {
        say(reason);
    }
}

std::optional<NodeId> Commands::singleSelection() {
    if (workspace_.attention().selection().size() != 1) {
        say(Text::tr("Select one [database] first: click it, or press Down."));
        return std::nullopt;
    }
    return workspace_.attention().selection().front();
}

void Commands::rename(NodeId node, const QString& name) {
    const NodeSpec spec = document_.cluster().node(node);
    const Settings settings = document_.cluster().settings();
    const std::string newName = name.toStdString();
    if (newName == spec.name) {
        return;
    }
    document_.edit(
        Text::tr("Rename %1").arg(shortened(spec.name)),
        [&](Draft draft) { return withName(std::move(draft), spec.name, newName); }, Motion::Still);
    if (traitsOf(settings).usesSeed && spec.pinned.empty() && settings.spread != Spread::Even) {
        say(Text::tr("Placement depends on a hash of the name, so %1 now has other keys.")
                .arg(shortened(newName)));
    }
}

void Commands::reweight(NodeId node, double weight) {
    const NodeSpec spec = document_.cluster().node(node);
    if (weight == spec.weight) {
        return;
    }
    const std::size_t tokensBefore = document_.cluster().tokenCount(node);
    document_.addStep(EditStep{{{.name = spec.name, .weight = weight}}});
    if (!document_.cluster().traits().usesVnodes || workspace_.isComparing()) {
        return;
    }
    if (isHandPlaced(document_.cluster(), node)) {
        say(Text::tr(
            "Its virtual nodes are pinned, so only its fair share changed. Release them to apply the weight."));
    } else if (document_.cluster().tokenCount(node) == tokensBefore) {
        say(Text::tr(
            "That weight rounds to the same number of virtual nodes, so only the fair shares changed."));
    }
}

std::vector<NodeEdit> Commands::pinsForDragging(const Token& token) const {
    const State& state = workspace_.scene()->after();
    const Cluster& cluster = *state.cluster;
    std::vector<NodeId> nodes{token.node};
    // Evenly spaced tokens would close ranks as soon as one node left the deal.
    if (!cluster.rule().isRealSystem() && cluster.settings().spread == Spread::Even &&
        cluster.node(token.node).pinned.empty()) {
        std::ranges::copy_if(cluster.members(), std::back_inserter(nodes), [&](NodeId node) {
            return node != token.node && cluster.node(node).pinned.empty();
        });
    }
    std::vector<std::vector<Position>> positions = state.placement->tokens()->positionsByNode();
    std::vector<NodeEdit> pins;
    pins.reserve(nodes.size());
    for (const NodeId node : nodes) {
        pins.push_back({.name = cluster.node(node).name, .pinned = std::move(positions[node])});
    }
    return pins;
}

void Commands::dragToken(std::vector<NodeEdit> pins, std::uint32_t index, Position position) {
    const bool isBackHome = std::exchange(pins.front().pinned.value().at(index), position) == position;
    if (const Cluster& cluster = document_.cluster(); cluster.traits().takesOwnTokens) {
        NodeEdit& edit = pins.front();
        edit.ownTokens =
            ownTokensAt(cluster, std::exchange(edit.pinned, std::nullopt).value(), cluster.find(edit.name));
    }
    attempt([&] {
        document_.drag(Text::tr("Move %1").arg(shortened(pins.front().name)), [&](Draft draft) {
            return isBackHome ? draft : withPinnedTokens(std::move(draft), pins);
        });
    });
}

void Commands::releaseTokens() {
    attempt([&] { document_.edit(Text::tr("Release pins"), withTokensReleased, Motion::Animated); });
}

void Commands::startHere() {

    attempt([&] { document_.edit(Text::tr("Start from here"), startingHere, Motion::Still); });
}

void Commands::leaveDetour() {
    attempt([&] { document_.edit(Text::tr("Go back from the detour"), withoutDetour, Motion::Still); });
}

void Commands::keepDetour() {
    attempt([&] { document_.edit(Text::tr("Keep the detour"), withDetourKept, Motion::Still); });
}

} // namespace ringlab
