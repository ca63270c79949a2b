#pragma once

#include "core/model/scenario.h"

#include <QStringList>

#include <optional>
#include <string_view>
#include <vector>

namespace ringlab {

enum class ImportKind { Keys, Nodes, CassandraRing, RedisCluster };

constexpr bool isCluster(ImportKind kind) {
    return kind == ImportKind::CassandraRing || kind == ImportKind::RedisCluster;
}

/// A listing has no keys. With fewer than this, their luck would be taken for the cluster's imbalance.
inline constexpr std::uint32_t sampleKeysForACluster = 100'000;

/// What was understood of a user's own text.
struct Import {
    ImportKind kind = ImportKind::Keys;
    KeySet keys;
    std::vector<NodeSpec> nodes;
    /// The system of a real cluster.
    SettingsChange settings;
    /// What was passed over or assumed, a sentence each.
    QStringList notes;
};

/// Nothing for a scenario. A plain list is taken for keys.
std::optional<ImportKind> guessKind(std::string_view utf8);

/// A table's tokens are read as the strategy understands them. Refuses with the line and the cause.
Import readImport(std::string_view utf8, ImportKind kind, Strategy strategy);

/// Keys and nodes replace the scenario's own. A real cluster replaces all but its keys.
Scenario withImport(Scenario scenario, const Import& found);

/// Gives a node the tokens in a line of text, as the strategy understands them.
void readTypedTokens(const QString& text, Strategy strategy, NodeSpec& node);

// One for each kind.
Import readKeyList(std::string_view utf8);
Import readNodeList(std::string_view utf8, Strategy strategy);
Import readNodetoolRing(std::string_view utf8);
Import readClusterNodes(std::string_view utf8);
bool isNodetoolHeader(const QString& line);
bool isRedisNode(const QString& line);

} // namespace ringlab
