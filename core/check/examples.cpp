#include "core/check/examples.h"

#include <ranges>

namespace ringlab {
namespace {

/// The databases other than that of the last change, the latest first.
std::vector<std::string> bystandersOf(const Script& script) {
    std::vector<std::string> names;
    for (const Change& change : script.changes | std::views::reverse) {
        if (change.name != script.changes.back().name && !std::ranges::contains(names, change.name)) {
            names.push_back(change.name);
        }
    }
    return names;
}

} // namespace

Script Example::forOneKey() const {
    return {script.changes, {script.keys[wrong.front()]}};
}

Example exampleAt(const Transcript& transcript, std::size_t change) {
    return {transcript.script.start(change + 1, 2), change > 0 ? transcript.rounds[change - 1] : Owners(),
            transcript.rounds[change]};
}

std::optional<Example> firstBreach(const Transcript& transcript, const Judge& judge) {
    for (std::size_t change = 0; change < transcript.rounds.size(); ++change) {
        const std::set<std::string> before = transcript.script.membersAfter(change);
        const std::set<std::string> after = transcript.script.membersAfter(change + 1);
        Example example = exampleAt(transcript, change);
        for (std::size_t key = 0; key < example.owners.size(); ++key) {
            if (judge({example.change(),
                       !example.earlier.empty() && before.contains(example.earlier[key])
                           ? &example.earlier[key]
                           : nullptr,
                       after.contains(example.owners[key]) ? &example.owners[key] : nullptr})) {
                example.wrong.push_back(key);
            }
        }
        if (!example.wrong.empty()) {
            return example;
        }
    }
    return std::nullopt;
}

std::optional<Transcript> Shrinker::attempt(const Script& script) const {
    return deadline_.hasExpired() || script.changes.empty()
               ? std::nullopt
               : std::optional(play(program_, script, cancellation_));
}

Example Shrinker::smallest(Example example, const Judge& judge) const {
    for (const std::string& name : bystandersOf(example.script)) {
        const Script smaller = example.script.without(name);
        if (const std::optional<Transcript> tried = attempt(smaller.start(smaller.changes.size(), 2))) {
            example = firstBreach(*tried, judge).value_or(example);
        }
    }
    return example;
}

Transcript Shrinker::smallest(Transcript troubled) const {
    const auto keepIfTroubled = [&](const Script& script) {
        const std::optional<Transcript> tried = attempt(script);
        const bool stays = tried && !tried->trouble.isEmpty();
        if (stays) {
            troubled = *tried;
        }
        return stays;
    };
    const Script whole = troubled.script;
    for (std::size_t count = 1; count <= whole.changes.size(); ++count) {
        if (keepIfTroubled(whole.start(count, 1))) {
            break;
        }
    }
    for (const std::string& name : bystandersOf(troubled.script)) {
        const Script smaller = troubled.script.without(name);
        keepIfTroubled(smaller.start(smaller.changes.size(), 1));
    }
    // If the first half of the keys does no harm, the second half is taken to, until one key is left to try.
    std::span<const std::string> keys = whole.keys;
    while (keys.size() > 1) {
        const std::span<const std::string> half = keys.first(keys.size() / 2);
        keys = keepIfTroubled({troubled.script.changes, {half.begin(), half.end()}})
                   ? half
                   : keys.subspan(half.size());
    }
    keepIfTroubled({troubled.script.changes, {keys.front()}});
    return troubled;
}

bool Shrinker::answersOtherKeys(Script script, const std::vector<std::string>& keys) const {
    return std::ranges::any_of(keys | std::views::take(6), [&](const std::string& key) {
        script.keys = {key};
        const std::optional<Transcript> tried = attempt(script);
        return tried && tried->trouble.isEmpty();
    });
}

} // namespace ringlab
