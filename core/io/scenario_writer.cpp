#include "core/base/limits.h"
#include "core/base/overloaded.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/io/annotation_file.h"
#include "core/io/file_io.h"
#include "core/io/json_writing.h"
#include "core/io/node_file.h"
#include "core/io/scenario_file.h"
#include "core/io/settings_file.h"
#include "core/model/vocabulary.h"

#include <type_traits>

namespace ringlab {
namespace {

using json::field;
using json::formatEach;

template <typename Item, typename Format>
QByteArray formatOneOrMore(const std::vector<Item>& items, Format format) {
    return items.size() == 1 ? format(items.front()) : json::inlineList(formatEach(items, format));
}

QByteArray formatName(const std::string& name) {
    return json::literal(name);
}

QByteArray formatAction(const Step& step, const NodeFormat& nodes) {
    const QByteArray action = std::visit(
        Overloaded{
            [&](const AddStep& added) {
                return field("add", formatOneOrMore(added.nodes, [&](const NodeSpec& node) {
                                 return nodes.format(node);
                             }));
            },
            [](const StatusStep& status) {
                return field(wordFor(status.change),
                             status.rack.empty()
                                 ? formatOneOrMore(status.names, formatName)
                                 : json::inlineObject({field("rack", formatName(status.rack))}));
            },
            [&](const EditStep& edited) {
                return field("edit", formatOneOrMore(edited.edits, [&](const NodeEdit& edit) {
                                 return nodes.format(edit);
                             }));
            },
            [](const SetStep& set) { return field("set", json::inlineObject(formatSettings(set.change))); },
            [](const RangeStep& range) {
                return range.splits()
                           ? field("split", formatName(range.key))
                           : field("move", json::inlineObject({field("key", formatName(range.key)),
                                                               field("to", formatName(range.to))}));
            },
            [](const RepairStep&) { return field("repair", "true"); },
            [](const PauseStep&) { return field("pause", "true"); }},
        step);
    return isCut(step) ? QByteArray(action + ", " + field("cut", "true")) : action;
}

QByteArray formatSteps(const Scenario& scenario) {
    QByteArrayList steps;
    for (std::size_t index = 0; index < scenario.steps.size(); ++index) {
        steps.append(json::inlineObject(
            QByteArrayList{formatAction(*scenario.steps[index], NodeFormat(*scenario.settings.rule))} +
            formatAnnotation(scenario.annotation(index + 1))));
    }
    return json::tallList(steps);
}

QByteArray formatKey(const ListedKey& key) {
    QByteArrayList fields{field("name", formatName(key.name))};
    if (key.pinned) {
        fields.append(field("hash", json::exact(*key.pinned)));
    }
    if (key.size >= 0) {
        fields.append(field("size", json::exact(static_cast<std::uint64_t>(key.size))));
    }
    if (key.requests >= 0) {
        fields.append(field("requests", json::literal(key.requests)));
    }
    return fields.size() > 1 ? json::inlineObject(fields) : formatName(key.name);
}

QByteArray formatKeys(const KeySet& keys) {
    QByteArrayList fields{field("count", QByteArray::number(keys.generated()))};
    if (keys.names() != KeyNames::Numbers) {
        fields.append(field("names", json::literal(wordFor(keys.names()))));
    }
    if (std::ranges::any_of(keys.listed(), [](const ListedKey& key) {
            return key.pinned || key.size >= 0 || key.requests >= 0;
        })) {
        fields.append(field("list", json::tallList(formatEach(keys.listed(), formatKey))));
    } else if (!keys.listed().empty()) {
        const auto nameOf = [&](std::size_t key) { return std::string_view(keys.listed()[key].name); };
        fields.append(field("list", json::tallList(keys.listed().size(), nameOf)));
    }
    return json::inlineObject(fields);
}

QByteArray formatRemembered(const RememberedSettings& remembered) {
    QByteArrayList fields = formatSettings(remembered.settings);
    return json::inlineObject(remembered.pane == 0 ? fields
                                                   : fields << field("pane", json::exact(remembered.pane)));
}

QByteArrayList formatStory(const Scenario& scenario, bool withKeys) {
    const Rule& rule = *scenario.settings.rule;
    const NodeFormat nodes(rule);
    Settings implied = defaultsFor(rule);
    implied.rule = defaultSettings.rule;
    SettingsChange given = difference(implied, scenario.settings);
    // Traffic without a mode would be read as switched on.
    if (hasTraffic(given)) {
        given.mode = scenario.settings.mode;
    }
    QByteArrayList fields = formatSettings(given);
    if (!scenario.title.isEmpty()) {
        fields.prepend(field("title", formatLocalText(scenario.title)));
    }
    fields.append(field("nodes", json::tallList(formatEach(*scenario.nodes, [&](const NodeSpec& node) {
                            return nodes.format(node);
                        }))));
    if (withKeys) {
        fields.append(field("keys", formatKeys(scenario.keys)));
    }
    if (!scenario.history.empty()) {
        fields.append(
            field("history", json::tallList(formatEach(scenario.history, [&](const Shared<Step>& step) {
                      return json::inlineObject({formatAction(*step, nodes)});
                  }))));
    }
    if (!scenario.remembered.empty()) {
        fields.append(field("remembered", json::tallList(formatEach(scenario.remembered, formatRemembered))));
    }
    if (scenario.noun != Noun::Databases) {
        fields.append(field("noun", json::literal(wordFor(scenario.noun))));
    }
    if (scenario.isByHand) {
        fields.append(field("by_hand", "true"));
    }
    if (scenario.layers != Layers{}) {
        fields.append(field("figure", json::inlineObject(formatLayers(scenario.layers))));
    }
    fields.append(formatAnnotation(scenario.annotation(0)));
    fields.append(field("steps", formatSteps(scenario)));
    if (!scenario.panes.empty()) {
        fields.append(
            field("compare", json::tallList(formatEach(scenario.panes, [](const SettingsChange& own) {
                      return json::inlineObject(formatSettings(own));
                  }))));
    }
    return fields;
}

constexpr QByteArrayView keysApart = "{\n  \"keys_apart\": \"";

QByteArrayList formatWhole(const Scenario& scenario, bool withKeys) {
    QByteArrayList fields{field("ringlab", QByteArray::number(formatVersion))};
    fields.append(formatStory(scenario, withKeys));
    if (!scenario.setAside.empty()) {
        fields.append(
            field("set_aside", json::tallList(formatEach(scenario.setAside, [&](const Scenario& original) {
                      return json::document(formatStory(original, original.keys != scenario.keys))
                          .trimmed()
                          .replace("\n", "\n    ");
                  }))));
    }
    return fields;
}

} // namespace

QByteArray formatScenario(const Scenario& scenario) {
    return json::document(formatWhole(scenario, true));
}

QByteArray formatKeysApart(const KeySet& keys) {
    return formatKeys(keys);
}

QByteArray formatWithKeysApart(const Scenario& scenario, const QString& nameOfKeys) {
    return json::document(QByteArrayList{field("keys_apart", json::literal(nameOfKeys.toStdString()))} +
                          formatWhole(scenario, false));
}

QString nameOfKeysApart(const QByteArray& rest) {
    return rest.startsWith(keysApart)
               ? QString::fromUtf8(
                     rest.mid(keysApart.size(), rest.indexOf('"', keysApart.size()) - keysApart.size()))
               : QString();
}

Scenario parseWithKeysApart(const QByteArray& rest, const QByteArray& keys) {
    return parseScenario(QByteArrayList{"{\"keys\": ", keys, rest.mid(rest.indexOf(','))}.join());
}

void saveScenario(const Scenario& scenario, const QString& path) {
    const QByteArray bytes = formatScenario(scenario);
    if (static_cast<std::size_t>(bytes.size()) > limits::fileMebibytes << 20) {
        throw Refusal(Text::tr("would be larger than the limit of %1 MiB, and could not be opened again")
                          .arg(limits::fileMebibytes))
            .at(path);
    }
    saveFile(path, bytes);
}

} // namespace ringlab
