#include "core/studies/exercise_dice.h"

#include "core/rules/rules.h"

#include <algorithm>

namespace ringlab {
namespace {

constexpr Position positionCount = 100;

/// Draws positions that leave room for their labels.
class Places {
public:
    explicit Places(std::mt19937_64& dice) : dice_(dice) {}

    Position forToken() { return draw(tokens_, 7, keys_); }
    Position forKey() { return draw(keys_, 7, tokens_); }

private:
    static bool isClear(Position position, const std::vector<Position>& taken, Position gap) {
        return std::ranges::all_of(taken, [&](Position other) {
            const Position apart = (position + positionCount - other) % positionCount;
            return std::min(apart, positionCount - apart) >= gap;
        });
    }

    Position draw(std::vector<Position>& alike, Position gap, const std::vector<Position>& others) {
        // A crowded ring may have no room at the full gap, so the gap gives way.
        for (int tries = 0;; ++tries) {
            const Position position = dice_() % positionCount;
            if (isClear(position, alike, gap - std::min<Position>(tries / 100, gap - 1)) &&
                isClear(position, others, 2)) {
                return alike.emplace_back(position);
            }
        }
    }

    std::mt19937_64& dice_;
    std::vector<Position> tokens_;
    std::vector<Position> keys_;
};

/// The standard library's own shuffle differs between systems.
template <typename Item>
std::vector<Item> someOf(std::vector<Item> items, std::size_t count, std::mt19937_64& dice) {
    for (std::size_t index = 0; index < count; ++index) {
        std::swap(items[index], items[index + static_cast<std::size_t>(dice() % (items.size() - index))]);
    }
    items.resize(count);
    return items;
}

const Rule* textbookRuleWith(bool Traits::* trait) {
    return *std::ranges::find_if(
        allRules(), [&](const Rule* rule) { return !rule->isRealSystem() && rule->profile().traits.*trait; });
}

NodeSpec lettered(std::size_t number, std::size_t tokens, Places& places) {
    NodeSpec node{std::string(1, static_cast<char>('A' + number))};
    while (node.pinned.size() < tokens) {
        node.pinned.push_back(places.forToken());
    }
    std::ranges::sort(node.pinned);
    return node;
}

Scenario smallCluster(const SettingsChange& settings, std::size_t nodeCount, std::size_t tokensEach,
                      Places& places) {
    std::vector<NodeSpec> nodes;
    while (nodes.size() < nodeCount) {
        nodes.push_back(lettered(nodes.size(), tokensEach, places));
    }
    return {changed(changed(defaultSettings, {.space = Space::ofSize(positionCount)}), settings), nodes};
}

KeySet placedKeys(int count, Places& places) {
    std::vector<ListedKey> keys;
    for (int number = 1; number <= count; ++number) {
        keys.push_back({count == 1 ? "k" : "k" + std::to_string(number), places.forKey()});
    }
    return {std::move(keys), 0};
}

Exercise drawRing(ExerciseKind kind, std::mt19937_64& dice) {
    Places places(dice);
    Exercise exercise{
        kind, smallCluster({.replicas = kind == ExerciseKind::Copies ? 3 : 1}, 4,
                           kind == ExerciseKind::Failure || kind == ExerciseKind::Copies ? 2 : 1, places)};
    Scenario& scenario = exercise.scenario;
    if (kind == ExerciseKind::Join) {
        scenario.steps = {Step(joining(lettered(4, 1, places)))};
        scenario.keys = placedKeys(7, places);
    } else if (kind == ExerciseKind::Failure) {
        scenario.steps = {Step(StatusStep{StatusChange::Fail, {(*scenario.nodes)[dice() % 4].name}})};
    } else if (kind != ExerciseKind::NewToken) {
        scenario.keys = placedKeys(1, places);
        exercise.subject.find = "k";
    }
    return exercise;
}

Exercise drawModulo(std::mt19937_64& dice) {
    Places places(dice);
    const std::size_t count = 2 + static_cast<std::size_t>(dice() % 3);
    Scenario scenario = smallCluster({.rule = defaultRule().rival(defaultSettings)}, count, 0, places);
    scenario.steps = {Step(joining(lettered(count, 0, places)))};
    scenario.keys = placedKeys(6, places);
    return {ExerciseKind::Modulo, scenario};
}

Exercise drawVirtualNodes(std::mt19937_64& dice) {
    Places places(dice);
    const Scenario scenario = smallCluster({}, 3, 3, places);
    return {.kind = ExerciseKind::VirtualNodes,
            .scenario = scenario,
            .subject = {.marks = {{Mark::Kind::Database, (*scenario.nodes)[dice() % 3].name}}}};
}

Exercise drawQuorum(std::mt19937_64& dice) {
    Places places(dice);
    Scenario scenario = smallCluster({.replicas = 3,
                                      .mode = TrafficMode::Database,
                                      .readQuorum = 2,
                                      .writeQuorum = 2,
                                      .sloppy = std::optional(false)},
                                     6, 1, places);
    StatusStep failure{StatusChange::Fail, someOf<std::string>({"A", "B", "C", "D", "E", "F"}, 2, dice)};
    std::ranges::sort(failure.names);
    scenario.steps = {Step(failure)};
    scenario.keys = placedKeys(6, places);
    return {ExerciseKind::Quorum, scenario};
}

Exercise drawChord(ExerciseKind kind, std::mt19937_64& dice) {
    constexpr Position size = 64;
    constexpr Position count = 8;
    // One node somewhere in each eighth of the ring, with room for its label.
    const Position turned = dice() % size;
    std::set<Position> taken;
    for (Position part = 0; part < count; ++part) {
        taken.insert((turned + part * size / count + dice() % 5) % size);
    }
    std::vector<NodeSpec> nodes;
    nodes.reserve(count);
    for (const Position position : taken) {
        nodes.push_back({"N" + std::to_string(position)});
    }
    Exercise exercise{kind,
                      {changed(defaultSettings, {.rule = textbookRuleWith(&Traits::hasFingers),
                                                 .hash = HashKind::Number,
                                                 .space = Space::ofSize(size)}),
                       nodes}};
    exercise.subject.from = nodes[dice() % count].name;
    if (kind == ExerciseKind::Finger) {
        exercise.row = 3 + static_cast<std::size_t>(dice() % 3);
    } else {
        exercise.subject.find = "K" + std::to_string(dice() % size);
        exercise.scenario.keys = KeySet({{*exercise.subject.find}}, 0);
    }
    return exercise;
}

Exercise drawRanges(std::mt19937_64& dice) {
    Places places(dice);
    std::vector<std::string> words = someOf<std::string>(
        {"ant",  "bee",  "cat", "dog", "eel",   "fox", "gnu",  "hen",  "ibis", "jay",  "kiwi", "lynx",
         "mole", "newt", "owl", "pig", "quail", "rat", "seal", "toad", "vole", "wolf", "yak"},
        14, dice);
    std::ranges::sort(words);
    std::vector<std::string> splits;
    for (std::size_t word = 2; word < words.size(); word += 2) {
        splits.push_back(words[word]);
    }
    const auto [from, to] = std::minmax({words[dice() % words.size()], words[dice() % words.size()]});
    const Scenario scenario =
        smallCluster({.rule = textbookRuleWith(&Traits::keepsKeysInOrder), .splits = splits}, 4, 0, places);

    return {.kind = ExerciseKind::Ranges, .scenario = scenario, .subject = {.scan = Scan{from, to}}};
}

} // namespace

Exercise drawExercise(ExerciseKind kind, std::mt19937_64& dice) {
    switch (kind) {
    case ExerciseKind::Modulo:
        return drawModulo(dice);
    case ExerciseKind::VirtualNodes:
        return drawVirtualNodes(dice);
    case ExerciseKind::Quorum:
        return drawQuorum(dice);
    case ExerciseKind::Finger:
    case ExerciseKind::Route:
        return drawChord(kind, dice);
    case ExerciseKind::Ranges:
        return drawRanges(dice);
    default:
        return drawRing(kind, dice);
    }
}

} // namespace ringlab
