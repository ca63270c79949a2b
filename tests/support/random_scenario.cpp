#include "tests/support/random_scenario.h"

#include "core/base/refusal.h"
#include "core/model/cluster.h"
#include "core/model/vocabulary.h"
#include "core/rules/rules.h"
#include "tests/support/scenarios.h"

#include <random>

namespace ringlab::test {
namespace {

class Dice {
public:
    Dice(unsigned seed, std::vector<const Rule*> rules) : engine_(seed), rules_(std::move(rules)) {}

    std::uint32_t below(std::size_t limit) { return static_cast<std::uint32_t>(engine_() % limit); }

    template <typename Choice>
    Choice choice() {
        return wordsFor(Choice{})[below(wordsFor(Choice{}).size())].choice;
    }

    std::string name() { return std::string(1, static_cast<char>('A' + below(7))); }
    double weight() { return std::array{1.0, 1.0, 1.0, 2.0, 0.0, 0.01, 0.5, 2.5}[below(8)]; }

    std::vector<Position> pins() {
        std::vector<Position> positions(below(3) == 0 ? 1 + below(3) : 0);
        std::ranges::generate(positions, [this] { return below(8); });
        return positions;
    }

    NodeSpec node(std::string named) {
        return {.name = std::move(named),
                .weight = weight(),
                .pinned = pins(),
                .rack = std::array{"", "x", "x", "y"}[below(4)],
                .failed = below(10) == 0,
                .replicaOf = below(3) == 0 ? name() : ""};
    }

    Settings settings() {
        return changed(defaultSettings, {.rule = rules_[below(rules_.size())],
                                         .hash = choice<HashKind>(),
                                         .reduction = choice<Reduction>(),
                                         .space = Space::ofSize(std::array<std::uint64_t, 4>{
                                             8, 100, 360, std::uint64_t{1} << 32}[below(4)]),
                                         .direction = choice<Direction>(),
                                         .vnodes = 1 + below(5),
                                         .spread = choice<Spread>(),
                                         .seed = below(3),
                                         .replicas = 1 + below(4),
                                         .partitions = 1 + below(20),
                                         .rackAware = below(2) == 0,
                                         .options = {{&optionByName("table_size"), 13.0},
                                                     {&optionByName("probes"), 1.0 + below(3)},
                                                     {&optionByName("load_factor"), 1 + below(4) / 8.0},
                                                     {&optionByName("scheme"), 1.0 + below(3)},
                                                     {&optionByName("full_coverage"), below(2) == 0}}});
    }

    Step step() {
        switch (below(11)) {
        case 0:
            return joining(node(name()));
        case 1:
            return AddStep{{node(name()), node(name())}};
        case 2:
            return EditStep{{{.name = name(), .weight = weight(), .pinned = pins()}}};
        case 3: {
            const Settings from = settings();
            SettingsChange change = difference(from, settings());
            forEachSetting([this](const char*, auto& field) { field = below(3) == 0 ? field : std::nullopt; },
                           change);
            return SetStep{change};
        }
        case 4:
            return below(2) == 0 ? Step(RepairStep{}) : StatusStep{choice<StatusChange>(), {name(), name()}};
        case 5:
            return below(2) == 0 ? Step(PauseStep{})
                                 : RangeStep{"key-" + std::to_string(below(50)), below(2) == 0 ? name() : ""};
        default:
            return StatusStep{choice<StatusChange>(), {name()}};
        }
    }

private:
    std::mt19937 engine_;
    std::vector<const Rule*> rules_;
};

} // namespace

Scenario randomScenario(unsigned seed, std::vector<const Rule*> rules) {
    if (rules.empty()) {
        rules = textbookRules();
    }
    Dice dice(seed, rules);
    Scenario scenario{.keys = KeySet({}, 40)};
    const auto keepIfValid = [&](const std::function<void(Scenario&)>& change) {
        Scenario tried = scenario;
        change(tried);
        const bool isValid = refusalOf([&] { validate(tried); }).isEmpty();
        scenario = isValid ? tried : scenario;
        return isValid;
    };
    while (!keepIfValid([&](Scenario& tried) { tried.settings = dice.settings(); })) {
    }
    for (const std::size_t wanted = dice.below(6); scenario.nodes->size() < wanted;) {
        keepIfValid([&](Scenario& tried) {
            std::vector<NodeSpec> nodes = *tried.nodes;
            nodes.push_back(dice.node(dice.name()));
            tried.nodes = nodes;
        });
    }
    while (scenario.steps.size() < 14) {
        keepIfValid([&](Scenario& tried) { tried.steps.emplace_back(dice.step()); });
    }
    return scenario;
}

} // namespace ringlab::test
