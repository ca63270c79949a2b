#include "ui/words/rule_words.h"

#include "core/base/text.h"
#include "core/placement/fingers.h"
#include "core/words/names.h"
#include "core/words/numbers.h"

namespace ringlab {

QString ruleSentence(const Cluster& cluster) {
    return cluster.rule().card(cluster).summary;
}

QString ruleRemark(const Transition& transition) {
    const Cluster& cluster = *transition.after->cluster;
    return cluster.liveCount() == 0 ? QString() : cluster.rule().remark(transition.facts());
}

QStringList unmetWishes(const State& state) {
    const Cluster& cluster = *state.cluster;
    const Settings& settings = cluster.settings();
    const std::vector<NodeId> live = cluster.liveNodes();
    QStringList sentences;
    const auto differs = [&](NodeId node) {
        return cluster.node(node).weight != cluster.node(live.front()).weight;
    };
    if (!cluster.traits().usesWeights && std::ranges::any_of(live, differs)) {
        sentences << Text::tr("%1 cannot use weights.").arg(cluster.rule().name());
    }
    if (cluster.traits().hasTraffic && !settings.hotKey.empty() && !state.keys->set().find(settings.hotKey)) {
        sentences << Text::tr("The hot key is not one of the keys.");
    }
    if (cluster.traits().hasQuorums &&
        std::max(settings.readQuorum, settings.writeQuorum) > settings.replicas) {
        sentences << Text::tr("A quorum cannot be more than the copies, so it is all of them.");
    }
    return sentences + cluster.rule().unmetWishes(cluster, *state.placement);
}

QString entriesText(const State& state) {
    const Placement& placement = *state.placement;
    if (const Fingers* fingers = placement.fingers()) {
        return Text::tr("%Ln fingers", nullptr, plural(fingers->rowCount()));
    }
    return placement.shape() != Shape::Buckets && placement.shape() != Shape::Scores
               ? partsText(state.cluster->settings(), placement.entryCount())
               : databasesText(placement.entryCount());
}

QString diagramTitle(const State& state) {
    return state.placement->shape() == Shape::Table ? entriesText(state)
                                                    : state.cluster->rule().diagramTitle(*state.cluster);
}

} // namespace ringlab
