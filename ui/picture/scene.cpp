#include "ui/picture/scene.h"

#include "core/words/names.h"
#include "ui/words/live_text.h"

namespace ringlab {
namespace {

bool haveSameNames(const Cluster& first, const Cluster& second) {
    bool areSame = first.idCount() == second.idCount();
    for (NodeId node = 0; areSame && node < first.idCount(); ++node) {
        areSame = first.node(node).name == second.node(node).name;
    }
    return areSame;
}

} // namespace

Scene::Scene(PlayedStep played, const Scene* earlier)
    : transition(std::move(played)),
      heldBefore(earlier != nullptr && earlier->transition.after == transition.before
                     ? earlier->heldAfter
                     : Holdings(transition.before)),
      heldAfter(transition.after, isOutage() ? &heldBefore : nullptr), caption(captionFor(transition)),
      marks(earlier != nullptr && haveSameNames(earlier->cluster(), cluster()) ? earlier->marks
                                                                               : nodeMarks(cluster())) {
    if (const TokenRing* tokens = after().placement->tokens();
        tokens != nullptr && !cluster().rule().isRealSystem()) {
        collisions = tokens->collisionCount();
    }
}

void Scene::annotate(const Annotation& given) {
    annotation = given;
    if (given.scan) {
        scanned = nodesScanned(after(), *given.scan);
        caption = withScan(caption, transition, *given.scan, scanned.size());
    }
    if (!given.headline.isEmpty()) {
        caption.headline = liveText(given.headline, transition).simplified();
    }
}

NodeId Scene::origin(const std::vector<NodeId>& selected) const {
    const Fingers* fingers = after().placement->fingers();
    if (fingers == nullptr) {
        return noNode;
    }
    const std::vector<NodeId> named{annotation.from ? cluster().find(*annotation.from).value_or(noNode)
                                                    : noNode};
    for (const std::vector<NodeId>& nodes : {selected, named, transition.subjects, cluster().liveNodes()}) {
        if (const auto node = std::ranges::find_if(nodes, [&](NodeId one) { return fingers->hasTable(one); });
            node != nodes.end()) {
            return *node;
        }
    }
    return noNode;
}

std::vector<Hop> Scene::hopsTo(const Lookup& key, const std::vector<NodeId>& selected) const {
    const NodeId from = origin(selected);
    return from == noNode || key.route.nodes.empty()
               ? std::vector<Hop>()
               : after().placement->fingers()->route(from, key.position);
}

std::span<const Flow> Scene::flows() const {
    const Traits& traits = cluster().traits();
    if (traits.hasTraffic && !traits.hasDatabaseTraffic) {
        return {};
    }
    if (traits.holdsNoData) {
        return isOutage() || takesFromFailed(transition) ? std::span<const Flow>() : transition.flows;
    }
    return transition.copiesSent > 0 ? after().ledger.transfers : std::span<const Flow>();
}

std::optional<NodeId> Scene::hub() const {
    const std::span<const Flow> all = flows();
    if (all.empty()) {
        return std::nullopt;
    }
    const bool startsAtSubject = isSubject(all.front().from);
    for (const NodeId node : {startsAtSubject ? all.front().from : all.front().to,
                              startsAtSubject ? all.front().to : all.front().from}) {
        if (node != noNode && std::ranges::all_of(all, [&](const Flow& flow) {
                return flow.from == node || flow.to == node;
            })) {
            return node;
        }
    }
    return std::nullopt;
}

bool Scene::moved(const State& state, KeyRank rank) const {
    const HashedKeys& now = *after().keys;
    return transition.moveOf(state.keys.get() == &now ? rank : now.rankOf(state.keys->id(rank))) != nullptr;
}

std::optional<std::string> Scene::exampleKey() const {
    if (annotation.find) {
        return annotation.find;
    }
    // Off the ring, only a key that is looked up is sure to be drawn.
    if (const auto mark = std::ranges::find(annotation.marks, Mark::Kind::Key, &Mark::kind);
        mark != annotation.marks.end() && after().placement->shape() != Shape::Ring) {
        return mark->name;
    }
    if (const std::string& hot = cluster().settings().hotKey; cluster().traits().hasTraffic && !hot.empty()) {
        return hot;
    }
    const Placement& placement = *after().placement;
    const HashedKeys& keys = *after().keys;
    // One key that outweighs half a database's fair part is the story.
    if (const std::optional<KeyId> heavy = after().measure() == Measure::Bytes      ? keys.set().largest()
                                           : after().measure() == Measure::Requests ? keys.set().hottest()
                                                                                    : std::nullopt) {
        const KeyRank rank = keys.rankOf(*heavy);
        const double part = after().measure() == Measure::Bytes
                                ? static_cast<double>(keys.bytesIn(rank, rank + 1)) /
                                      static_cast<double>(keys.bytesIn(0, keys.size()))
                                : keys.requestsIn(rank, rank + 1);
        if (keys.size() > 12 && part * static_cast<double>(cluster().memberCount()) > 0.5) {
            return keys.set().name(*heavy);
        }
    }
    if (keys.size() == 1 && after().copies() > 1) {
        return keys.name(0);
    }
    if (!placement.overflowed().empty()) {
        return keys.set().name(keys.id(placement.overflowed().front()));
    }
    if (placement.tokens() != nullptr && placement.arcs().empty() && cluster().liveCount() > 0 &&
        keys.size() > 0) {
        return keys.set().name(transition.movedKeys.empty()
                                   ? 0
                                   : keys.id(transition.movedKeys[transition.movedKeys.size() / 2].begin));
    }
    return std::nullopt;
}

std::vector<NodeId> Scene::holdersOf(const Lookup& key) const {
    if (!after().placement->capacities().empty()) {
        return key.route.nodes;
    }
    if (const std::span<const KeyRange> ranges = after().placement->ranges(); !ranges.empty()) {
        // A name that is no key goes by the first key of its range.
        const KeyRank first = ranges[key.route.cell.value()].begin;
        if (key.health || first == after().keys->size() ||
            after().placement->partitionOf(first) != key.route.cell) {
            return key.health ? key.holders : key.route.nodes;
        }
        std::vector<NodeId> held;
        std::ranges::remove_copy(after().ledger.holders->nodesOfKey(first), std::back_inserter(held),
                                 awaitingHome);
        return held;
    }
    std::vector<NodeId> holders;
    for (const Copy& copy : heldAfter.around(key.position)) {
        if (copy.node != noNode) {
            holders.push_back(copy.node);
        }
    }
    return holders;
}

std::vector<NodeId> Scene::nodesInvolved() const {
    std::vector<NodeId> nodes;
    for (NodeId node = 0; node < cluster().idCount(); ++node) {
        if (cluster().isMember(node) || before().cluster->isMember(node) || before().isLeaving(node)) {
            nodes.push_back(node);
        }
    }
    return nodes;
}

std::vector<Paragraph> Scene::noteParagraphs(bool isWithheld) const {
    const QString question = liveText(annotation.question, transition);
    if (isWithheld) {
        return {{question, Paragraph::Tone::Strong}};
    }
    return {{question, Paragraph::Tone::Muted},
            {liveText(annotation.answer, transition), Paragraph::Tone::Accent},
            {liveText(annotation.note, transition)}};
}

bool hasMotion(const Scenario& scenario, std::size_t step) {
    return modesUpTo(scenario, step).back() != TrafficMode::Off ||
           (step > 0 && (!std::holds_alternative<PauseStep>(*scenario.steps[step - 1]) ||
                         scenario.annotation(step).sketch == Sketch::Bend ||
                         (scenario.annotation(step).from && scenario.annotation(step).find)));
}

bool hasBeats(const PlayedStep& transition) {
    return !transition.subjects.empty() && transition.moved > 0;
}

} // namespace ringlab
