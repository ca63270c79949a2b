#include "core/model/by_hand.h"

#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/model/new_nodes.h"

#include <functional>

namespace ringlab {
namespace {

Draft withKeyChanged(Draft draft, const std::string& name, const std::function<void(ListedKey&)>& change) {
    std::vector<ListedKey> listed = draft.scenario.keys.listed();
    const auto key = std::ranges::find(listed, name, &ListedKey::name);
    if (key == listed.end()) {
        throw Refusal(Text::tr("%1 is not one of your own keys").arg(quote(name)));
    }
    change(*key);
    draft.scenario.keys = draft.scenario.keys.withListed(std::move(listed));
    return draft;
}

Draft withoutMarksOn(Draft draft, const std::string& name, bool isKey) {
    for (auto& [step, shared] : draft.scenario.script) {
        Annotation annotation = *shared;
        std::erase_if(annotation.marks, [&](const Mark& mark) {
            return mark.name == name && (mark.kind == Mark::Kind::Key) == isKey;
        });
        shared = std::move(annotation);
    }
    std::erase_if(draft.scenario.script, [](const auto& entry) { return *entry.second == Annotation{}; });
    return draft;
}

} // namespace

Scenario blankRing(Space space) {
    // Beside a printed position, a count would be read as another.

    return {.settings = changed(defaultSettings, {.space = space, .vnodes = 1}),
            .layers = {.switched = {{Layer::Counts, false}}},
            .isByHand = true};
}

bool isBuilding(const Draft& draft) {
    const Scenario& scenario = draft.scenario;
    return scenario.isByHand && draft.step == 0 && scenario.history.empty() &&
           !scenario.settings.rule->isRealSystem();
}

Position emptiestPosition(const Cluster& cluster, std::span<const Position> tokens) {
    const Space space = cluster.settings().space;
    Position best = 0;
    Position widest = 0;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const Position gap = tokens.size() == 1
                                 ? space.last()
                                 : space.minus(tokens[(index + 1) % tokens.size()], tokens[index]);
        if (gap > widest) {
            widest = gap;
            best = space.plus(tokens[index], gap - gap / 2);
        }
    }
    return best;
}

NodeSpec newcomerAt(const Cluster& cluster, Position position) {
    if (const std::string name = "N" + std::to_string(position);
        cluster.settings().hash == HashKind::Number && !cluster.find(name)) {
        return {.name = name, .pinned = {position}};
    }
    return {.name = cluster.idCount() == 0 ? "A" : nextFreeName(cluster), .pinned = {position}};
}

Draft withDatabaseAt(Draft draft, Position position) {
    const Cluster everyone(draft.scenario, draft.scenario.steps.size());
    std::vector<NodeSpec> nodes = *draft.scenario.nodes;
    nodes.push_back(newcomerAt(everyone, position));
    draft.scenario.nodes = std::move(nodes);
    return draft;
}

Draft withKeyAt(Draft draft, Position position) {
    const KeySet& keys = draft.scenario.keys;
    std::string name = draft.scenario.settings.hash == HashKind::Number ? "K" + std::to_string(position) : "";
    for (std::size_t number = keys.listed().size() + 1; name.empty() || keys.find(name); ++number) {
        name = "k" + std::to_string(number);
    }
    std::vector<ListedKey> listed = keys.listed();
    listed.push_back({name, position});
    draft.scenario.keys = draft.scenario.keys.withListed(std::move(listed));
    return draft;
}

Draft withKeyPinned(Draft draft, const std::string& name, Position position) {
    return withKeyChanged(std::move(draft), name, [&](ListedKey& key) { key.pinned = position; });
}

Draft withKeyName(Draft draft, const std::string& name, const std::string& newName) {
    if (newName.empty()) {
        throw Refusal(Text::tr("a key needs a name"));
    }
    for (auto& [step, annotation] : draft.scenario.script) {
        annotation = withKeyRenamed(*annotation, name, newName);
    }
    return withKeyChanged(std::move(draft), name, [&](ListedKey& key) { key.name = newName; });
}

Draft withoutKey(Draft draft, const std::string& name) {
    std::vector<ListedKey> listed = draft.scenario.keys.listed();
    std::erase_if(listed, [&](const ListedKey& key) { return key.name == name; });
    draft.scenario.keys = draft.scenario.keys.withListed(std::move(listed));
    return withoutMarksOn(std::move(draft), name, true);
}

Draft withoutDatabase(Draft draft, const std::string& name) {
    std::vector<NodeSpec> nodes = *draft.scenario.nodes;
    std::erase_if(nodes, [&](const NodeSpec& node) { return node.name == name; });
    draft.scenario.nodes = std::move(nodes);
    return withoutMarksOn(std::move(draft), name, false);
}

} // namespace ringlab
