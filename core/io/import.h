#pragma once
#include "core/model/scenario.h"
#include "core/model/text_kind.h"

#include <QStringList>

#include <optional>
#include <string_view>
#include <vector>

namespace ringlab {

/// A listing has no keys. With fewer than this, their luck would be taken for the cluster's imbalance.
inline constexpr std::uint32_t sampleKeysForACluster = 100'000;

extern const TextKind keyList;
extern const TextKind nodeList;
/// Those two, and then the listing of each rule that has one.
std::vector<const TextKind*> textKinds();

/// Null for a scenario. A plain list is taken for keys.
const TextKind* guessKind(std::string_view utf8);

/// Refuses with the line and the cause.
Import readImport(std::string_view utf8, const TextKind& kind, const Reading& reading = {});

/// Keys and nodes replace the scenario's own. A real cluster brings its rule too. The steps stay.
Scenario withImport(Scenario scenario, const Import& found);

/// Refuses imported keys that the rule could take in two ways.
void checkImportedKeys(const Scenario& scenario);

/// Gives a node the tokens in a line of text, as the rule understands them.
void readTypedTokens(const QString& text, const Rule& rule, NodeSpec& node);

} // namespace ringlab
