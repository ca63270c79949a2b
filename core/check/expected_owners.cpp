#include "core/check/expected_owners.h"

#include "core/base/lines.h"
#include "core/base/text.h"
#include "core/check/mistakes.h"
#include "core/ledger/replay.h"
#include "core/words/names.h"

namespace ringlab {

Script scriptFor(const Scenario& scenario, const Script& usual) {
    const Scenario story = withHistoryShown(scenario);
    Script script;
    const auto join = [&](const NodeSpec& node) {
        if (node != NodeSpec{node.name}) {
            throw Refusal(
                Text::tr(
                    "a program is told only the names of databases, but %1 has more in this scenario, such as a weight or a position")
                    .arg(quote(node.name)));
        }
        script.changes.push_back({node.name});
    };
    std::ranges::for_each(*story.nodes, join);
    const std::size_t startCount = script.changes.size();
    for (const Shared<Step>& step : story.steps) {
        if (const auto* added = std::get_if<AddStep>(&*step)) {
            std::ranges::for_each(added->nodes, join);
        }
        for (const std::string& name : isStatusStep(*step, StatusChange::Remove)
                                           ? std::get<StatusStep>(*step).names
                                           : std::vector<std::string>()) {
            script.changes.push_back({name, false});
        }
    }
    constexpr std::size_t mostLaterChanges = 10;
    const std::size_t count = std::min(script.changes.size(), startCount + mostLaterChanges);
    script = count == 0 ? Script{usual.changes} : script.start(count, count - startCount + 1);

    // The scenario's own keys come first, so that an example is one which the teacher knows.
    std::set<std::string> taken;
    const auto offer = [&](const std::string& key) {
        if (script.keys.size() < usual.keys.size() && trimmed(key) == key && taken.insert(key).second) {
            script.keys.push_back(key);
        }
    };
    for (KeyId key = 0; key < std::min<std::size_t>(story.keys.size(), usual.keys.size()); ++key) {
        if (!story.keys.pinned(key)) {
            offer(story.keys.name(key));
        }
    }
    std::ranges::for_each(usual.keys, offer);
    return script;
}

std::optional<Example> firstDifference(const Transcript& transcript, const Settings& settings,
                                       const Cancellation& cancellation) {
    Replay replay(transcript.script.asScenario(settings));
    for (std::size_t change = 0; change < transcript.rounds.size(); ++change) {
        if (transcript.rounds[change].empty()) {
            continue;
        }
        const std::shared_ptr<const State> state = replay.state(change + 1, cancellation);
        Example example{transcript.script.start(change + 1, 1), {}, transcript.rounds[change]};
        for (const KeyRank rank : state->keys->ranks()) {
            const NodeId owner = firstOf(state->placed->nodesOfKey(rank));
            const std::size_t key = example.earlier.size();
            if (example.earlier.emplace_back(owner == noNode
                                                 ? std::string()
                                                 : state->cluster->node(owner).name) != example.owners[key]) {
                example.wrong.push_back(key);
            }
        }
        if (!example.wrong.empty()) {
            return example;
        }
    }
    return std::nullopt;
}

QStringList explainDifference(const Example& example, const Settings& settings) {
    const std::shared_ptr<const State> state =
        Replay(example.script.asScenario(settings)).state(example.script.changes.size());
    const auto lookupOf = [&](std::size_t key) { return lookUp(*state, example.script.keys[key]); };
    const Lookup first = lookupOf(example.wrong.front());
    const TokenRing* ring = state->placement->tokens();
    if (ring == nullptr || first.route.tokens.empty()) {
        return {};
    }
    const Token token = first.route.tokens.front();
    QStringList sentences{Text::tr("The key is at position %1, and meets %2 at position %3.")
                              .arg(keyValueText(*state->cluster, first), tokenName(*state->cluster, token),
                                   tokenValueText(*state->cluster, token))};
    if (std::ranges::all_of(example.wrong, [&](std::size_t key) {
            const Position position = lookupOf(key).position;
            return ring->isClockwise() ? position > ring->all().back().position
                                       : position < ring->all().front().position;
        })) {
        sentences << adviceOn(Mistake::NoWrap);
    }
    return sentences;
}

} // namespace ringlab
