#include "core/io/problem_text.h"

#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/io/problem_wording.h"
#include "core/model/by_hand.h"
#include "core/model/new_nodes.h"
#include "core/rules/rules.h"

#include <bit>

namespace ringlab {
namespace {

std::string nameOf(const ProblemItem& item, char letter) {
    return item.isNumber ? letter + item.name : item.name;
}

std::vector<ProblemItem> everyItemOf(const Problem& problem) {
    std::vector<ProblemItem> items = problem.nodes;
    items.insert(items.end(), problem.keys.begin(), problem.keys.end());
    std::ranges::transform(problem.events, std::back_inserter(items), &ProblemEvent::node);
    return items;
}

Space spaceOf(const Problem& problem, std::optional<Space> offered) {
    const std::vector<ProblemItem> items = everyItemOf(problem);
    const Position highest = std::ranges::max(items, {}, &ProblemItem::position).position.value_or(0);
    if (problem.space && highest > problem.space->last()) {
        throw Refusal(Text::tr("%1 is not on a ring whose positions run from 0 to %2")
                          .arg(grouped(highest), grouped(problem.space->last())));
    }
    if (problem.space ||
        (offered && offered->last() >= highest && (!problem.isChord || offered->isPowerOfTwo()))) {
        return problem.space ? *problem.space : offered.value();
    }
    if (problem.partitions && highest == 0) {
        return defaultSettings.space;
    }
    const bool suitsAHundred =
        highest < 100 && (highest >= 64 || !std::ranges::all_of(items, &ProblemItem::isNumber));
    return suitsAHundred && !problem.isChord
               ? Space::ofSize(100)
               : Space::ofBits(std::max(highest == 0 ? 6 : 3, std::bit_width(highest)));
}

/// A position for a key that is to belong to a node.
Position placeBefore(const Problem& problem, const std::string& name, Space space) {
    const auto node = std::ranges::find(problem.nodes, name, &ProblemItem::name);
    if (node == problem.nodes.end()) {
        throw Refusal(Text::tr("there is no [database] named %1 at this point").arg(quote(name)));
    }
    const std::size_t count = problem.nodes.size();
    return node->position ? space.minus(*node->position, 1)
                          : space.minus(space.evenlySpaced(
                                            static_cast<std::size_t>(node - problem.nodes.begin()), count),
                                        space.last() / count / 2);
}

const Rule& ruleWith(bool Traits::* trait) {
    return **std::ranges::find_if(allRules(),
                                  [&](const Rule* rule) { return rule->profile().traits.*trait; });
}

} // namespace

Scenario parseProblem(const QString& text, std::optional<Space> offered) {
    const Problem problem = readProblem(text);
    Scenario scenario = blankRing(spaceOf(problem, offered));
    Settings& settings = scenario.settings;
    const bool isNumbered = std::ranges::all_of(everyItemOf(problem), &ProblemItem::isNumber);
    // A bare number is its own position, so that any other number can be looked up too.
    const auto specOf = [&](const ProblemItem& item) {
        return NodeSpec{.name = nameOf(item, 'N'),
                        .pinned = item.position && !isNumbered ? std::vector{*item.position}
                                                               : std::vector<Position>()};
    };
    settings.hash = isNumbered ? HashKind::Number : settings.hash;
    if (std::ranges::none_of(problem.nodes,
                             [](const ProblemItem& item) { return item.position.has_value(); })) {
        settings.spread = Spread::Even;
    }
    settings.replicas =
        problem.copies.value_or(static_cast<std::uint32_t>(std::max<std::size_t>(problem.holders.size(), 1)));
    if (problem.isChord || problem.partitions) {
        settings.rule = &ruleWith(problem.isChord ? &Traits::hasFingers : &Traits::usesPartitions);
        settings.partitions = problem.partitions.value_or(settings.partitions);
    }

    std::vector<NodeSpec> nodes;
    std::ranges::transform(problem.nodes, std::back_inserter(nodes), specOf);
    scenario.nodes = std::move(nodes);
    std::vector<ListedKey> keys;
    keys.reserve(problem.keys.size());
    for (const ProblemItem& item : problem.keys) {
        keys.push_back({nameOf(item, 'K'), isNumbered ? std::nullopt : item.position});
    }
    if (keys.size() == 1 && !problem.keys.front().position && !problem.holders.empty()) {
        keys.front().pinned = placeBefore(problem, problem.holders.front(), settings.space);
    }
    constexpr std::size_t keysForPartitions = 2000;
    const std::size_t generated = problem.partitions && keys.empty() && !isNumbered ? keysForPartitions : 0;
    scenario.keys = KeySet(std::move(keys), generated);

    for (const ProblemEvent& event : problem.events) {
        const Cluster cluster(scenario, scenario.steps.size());
        if (event.change) {
            scenario.steps.emplace_back(StatusStep{*event.change, {nameOf(event.node, 'N')}});
        } else if (!event.node.name.empty()) {
            scenario.steps.emplace_back(joining(specOf(event.node)));
        } else if (event.total == 0 || event.total > cluster.memberCount()) {
            const Shared<Step> join(
                AddStep{newcomersLike(cluster, {nextFreeName(cluster)},
                                      event.total == 0 ? 1 : event.total - cluster.memberCount())});
            scenario.steps.push_back(join);
        }
    }
    validate(scenario);
    return scenario;
}

} // namespace ringlab
