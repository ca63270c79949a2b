#include "ui/features/import/import_preview.h"

#include "core/base/text.h"
#include "core/model/typed_values.h"
#include "core/words/names.h"
#include "core/words/numbers.h"

#include <algorithm>
#include <ranges>

namespace ringlab {
namespace {

constexpr std::size_t mostRows = 200;

QStringList cellsOf(const NodeSpec& node, bool hasWeights) {
    const std::size_t tokens = node.pinned.size() + node.ownTokens.size();
    return {toQString(node.name),
            hasWeights ? weightText(node.weight) : QString(),
            toQString(node.datacenter),
            toQString(node.rack),
            tokens == 0 ? QString() : grouped(tokens),
            shortened(formatSlots(node.slots)),
            toQString(node.replicaOf),
            node.id == 0 ? QString() : QString::number(node.id),
            node.failed ? Text::tr("failed") : QString()};
}

std::vector<QStringList> withoutEmptyColumns(std::vector<QStringList> rows) {
    for (qsizetype column = rows.front().size(); column-- > 0;) {
        if (std::all_of(rows.begin() + 1, rows.end(),
                        [&](const QStringList& row) { return row[column].isEmpty(); })) {
            std::ranges::for_each(rows, [&](QStringList& row) { row.removeAt(column); });
        }
    }
    return rows;
}

std::vector<QStringList> keyRows(const KeySet& keys) {
    std::vector<QStringList> rows{
        {Text::tr("Key"), Text::tr("Position"), Text::tr("Size"), Text::tr("Request rate")}};
    for (const ListedKey& key : keys.listed() | std::views::take(mostRows)) {
        rows.push_back({toQString(key.name), key.pinned ? grouped(*key.pinned) : QString(),
                        key.size < 0 ? QString() : bytesText(static_cast<std::uint64_t>(key.size)),
                        key.requests < 0 ? QString() : weightText(key.requests)});
    }
    return rows;
}

} // namespace

std::vector<QStringList> previewRows(const Import& found) {
    if (found.nodes.empty()) {
        return withoutEmptyColumns(keyRows(found.keys));
    }
    std::vector<QStringList> rows{{Text::tr("Name"), Text::tr("Weight"), Text::tr("Datacenter"),
                                   Text::tr("Rack"), Text::tr("Tokens"), Text::tr("Slots"),
                                   Text::tr("Replica of"), Text::tr("Server id"), Text::tr("State")}};
    const bool hasWeights =
        std::ranges::any_of(found.nodes, [](const NodeSpec& node) { return node.weight != 1; });
    for (std::size_t index = 0; index < std::min(found.nodes.size(), mostRows); ++index) {
        rows.push_back(cellsOf(found.nodes[index], hasWeights));
    }
    return withoutEmptyColumns(rows);
}

QString importSummary(const Import& found, const Scenario& scenario) {
    if (found.nodes.empty()) {
        return Text::tr("Found: %1. They replace the scenario’s keys.").arg(keysText(found.keys.size()));
    }
    QString what = databasesText(found.nodes.size());
    if (found.isCluster()) {
        what += QStringLiteral(", ") + found.settings.rule.value()->name();
    }
    if (!found.variant.isEmpty()) {
        what += QStringLiteral(", ") + found.variant;
    }
    return (scenario.steps.empty()
                ? Text::tr("Found: %1. They replace the scenario’s databases.")
                : Text::tr(
                      "Found: %1. They replace the scenario’s databases and its steps; Undo brings those back."))
        .arg(what);
}

} // namespace ringlab
