#include "tests/support/random_scenario.h"

#include "core/base/refusal.h"
#include "core/model/cluster.h"
#include "core/model/vocabulary.h"

#include <random>

namespace ringlab::test {
namespace {

class Dice {
public:
    Dice(unsigned seed, std::vector<Strategy> strategies)
        : engine_(seed), strategies_(std::move(strategies)) {}

    std::uint32_t below(std::size_t limit) { return static_cast<std::uint32_t>(engine_() % limit); }

    template <typename Choice>
    Choice choice() {
        return wordsFor(Choice{})[below(wordsFor(Choice{}).size())].choice;
    }

    std::string name() { return std::string(1, static_cast<char>('A' + below(7))); }
    double weight() { return std::array{1.0, 1.0, 0.01, 0.5, 2.5}[below(5)]; }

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
                .failed = below(10) == 0};
    }

    Settings settings() {
        return changed(defaultSettings, {.strategy = strategies_[below(strategies_.size())],
                                         .hash = choice<HashKind>(),
                                         .space = Space::ofSize(std::array<std::uint64_t, 4>{
                                             8, 100, 360, std::uint64_t{1} << 32}[below(4)]),
                                         .direction = choice<Direction>(),
                                         .vnodes = 1 + below(5),
                                         .spread = choice<Spread>(),
                                         .seed = below(3),
                                         .replicas = 1 + below(4),
                                         .partitions = 1 + below(20),
                                         .tableSize = 13,
                                         .probes = 1 + below(3),
                                         .loadFactor = 1 + below(4) / 8.0,
                                         .rackAware = below(2) == 0});
    }

    Step step() {
        switch (below(10)) {
        case 0:
        case 1:
            return AddStep{node(name())};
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
        default:
            return StatusStep{choice<StatusChange>(), {name()}};
        }
    }

private:
    std::mt19937 engine_;
    std::vector<Strategy> strategies_;
};

} // namespace

Scenario randomScenario(unsigned seed, std::vector<Strategy> strategies) {
    if (strategies.empty()) {
        std::ranges::transform(wordsFor(Strategy{}), std::back_inserter(strategies), &Word<Strategy>::choice);
    }
    Dice dice(seed, strategies);
    Scenario scenario{.settings = dice.settings(), .keys = KeySet({}, 40)};
    std::vector<NodeSpec> nodes;
    for (std::uint32_t left = dice.below(6); left > 0; --left) {
        nodes.push_back(dice.node(std::string(1, static_cast<char>('A' + left))));
    }
    scenario.nodes = nodes;
    while (scenario.steps.size() < 14) {
        scenario.steps.emplace_back(dice.step());
        try {
            validate(scenario);
        } catch (const Refusal&) {
            scenario.steps.pop_back();
        }
    }
    return scenario;
}

} // namespace ringlab::test
