#include "core/model/by_hand.h"
#include "core/words/names.h"
#include "ui/document/commands.h"

namespace ringlab {

// The commands for a ring that is built by hand.

bool Commands::addByHand(std::optional<Position> position) {
    const Cluster& cluster = document_.cluster();
    const TokenRing* ring = workspace_.scene()->after().placement->tokens();
    if (!document_.scenario().isByHand || cluster.rule().isRealSystem() || ring == nullptr ||
        (!position && cluster.settings().spread == Spread::Even)) {
        return false;
    }
    std::vector<Position> taken;
    std::ranges::transform(ring->all(), std::back_inserter(taken), &Token::position);
    const Position place = position.value_or(emptiestPosition(cluster, taken));
    // A join is only worth a step once there are keys for it to move.
    const bool isAdded =
        isBuilding(document_.draft()) && (position || document_.scenario().keys.size() == 0)
            ? attempt([&] {
                  document_.edit(
                      Text::tr("Add a [database]"),
                      [&](Draft draft) { return withDatabaseAt(std::move(draft), place); }, Motion::Still);
              })
            : addStep(joining(newcomerAt(cluster, place)));
    if (isAdded) {
        workspace_.attention().findKey(std::nullopt);
        workspace_.attention().select({document_.cluster().idCount() - 1});
    }
    return true;
}

bool Commands::canPlaceByHand(const Mark& thing) const {
    const Scenario& scenario = document_.scenario();
    return thing.kind == Mark::Kind::Database
               ? isBuilding(document_.draft())
               : thing.kind == Mark::Kind::Key && scenario.isByHand &&
                     !document_.cluster().rule().isRealSystem() &&
                     std::ranges::contains(scenario.keys.listed(), thing.name, &ListedKey::name);
}

void Commands::addKey(Position position) {
    attempt([&] {
        document_.edit(
            Text::tr("Add a key"), [&](Draft draft) { return withKeyAt(std::move(draft), position); },
            Motion::Still);
    });
}

void Commands::dragKey(const std::string& name, Position position) {
    attempt([&] {
        document_.drag(Text::tr("Move %1").arg(shortened(name)),
                       [&](Draft draft) { return withKeyPinned(std::move(draft), name, position); });
    });
}

void Commands::placeByHand(const Mark& thing, const std::string& name, std::optional<Position> position) {
    const bool isKey = thing.kind == Mark::Kind::Key;
    document_.edit(
        Text::tr("Change %1").arg(shortened(thing.name)),
        [&](Draft draft) {
            if (position && isKey) {
                draft = withKeyPinned(std::move(draft), thing.name, *position);
            } else if (position) {
                std::vector<NodeEdit> pins =
                    pinsForDragging({.node = document_.cluster().find(thing.name).value()});
                pins.front().pinned = std::vector{*position};
                draft = withPinnedTokens(std::move(draft), pins);
            }
            return isKey ? withKeyName(std::move(draft), thing.name, name)
                         : withName(std::move(draft), thing.name, name);
        },
        Motion::Still);
    workspace_.attention().findKey(std::nullopt);
}

void Commands::erase(const Mark& thing) {
    rearrange(Text::tr("Delete %1").arg(shortened(thing.name)), [&](Draft draft) {
        return thing.kind == Mark::Kind::Key ? withoutKey(std::move(draft), thing.name)
                                             : withoutDatabase(std::move(draft), thing.name);
    });
    workspace_.attention().select({});
    workspace_.attention().findKey(std::nullopt);
}

} // namespace ringlab
