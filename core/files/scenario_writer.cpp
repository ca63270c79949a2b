#include "core/base/limits.h"
#include "core/base/overloaded.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/files/annotation_file.h"
#include "core/files/file_io.h"
#include "core/files/json_writing.h"
#include "core/files/scenario_file.h"
#include "core/files/vocabulary.h"

#include <type_traits>

namespace ringlab {
namespace {

using json::field;

template <typename Item, typename Format>
QByteArrayList formatEach(const std::vector<Item>& items, Format format) {
    QByteArrayList formatted;
    formatted.reserve(static_cast<qsizetype>(items.size()));
    for (const Item& item : items) {
        formatted.append(format(item));
    }
    return formatted;
}

template <typename Item, typename Format>
QByteArray formatOneOrMore(const std::vector<Item>& items, Format format) {
    return items.size() == 1 ? format(items.front()) : json::inlineList(formatEach(items, format));
}

QByteArray formatName(const std::string& name) {
    return json::literal(name);
}

QByteArray formatPosition(Position position) {
    constexpr Position largestExactInDouble = Position{1} << 53;
    const QByteArray digits = QByteArray::number(static_cast<qulonglong>(position));
    return position > largestExactInDouble ? '"' + digits + '"' : digits;
}

QByteArray formatSpace(Space space) {
    for (const int bits : {32, 64}) {
        if (space == Space::ofBits(bits)) {
            return "\"2^" + QByteArray::number(bits) + '"';
        }
    }
    return formatPosition(space.last() + 1);
}

QByteArrayList formatSettings(const SettingsChange& change) {
    QByteArrayList fields;
    forEachSetting(
        [&]<typename Value>(const char* name, const std::optional<Value>& value) {
            if (!value) {
                return;
            }
            if constexpr (std::is_enum_v<Value>) {
                fields.append(field(name, json::literal(wordFor(*value))));
            } else if constexpr (std::is_same_v<Value, bool>) {
                fields.append(field(name, *value ? "true" : "false"));
            } else if constexpr (std::is_floating_point_v<Value>) {
                fields.append(field(name, json::literal(*value)));
            } else if constexpr (std::is_integral_v<Value>) {
                fields.append(field(name, QByteArray::number(qint64{*value})));
            } else {
                fields.append(field(name, formatSpace(*value)));
            }
        },
        change);
    return fields;
}

QByteArray formatTokens(const std::vector<Position>& tokens) {
    return field("tokens", tokens.empty() ? "null" : json::inlineList(formatEach(tokens, formatPosition)));
}

QByteArray formatNode(const NodeSpec& node) {
    QByteArrayList fields{field("name", formatName(node.name))};
    if (node.weight != 1) {
        fields.append(field("weight", json::literal(node.weight)));
    }
    if (!node.pinned.empty()) {
        fields.append(formatTokens(node.pinned));
    }
    if (!node.rack.empty()) {
        fields.append(field("rack", formatName(node.rack)));
    }
    if (!node.datacenter.empty()) {
        fields.append(field("dc", formatName(node.datacenter)));
    }
    if (node.failed) {
        fields.append(field("failed", "true"));
    }
    return fields.size() == 1 ? formatName(node.name) : json::inlineObject(fields);
}

QByteArray formatEdit(const NodeEdit& edit) {
    QByteArrayList fields{field("name", formatName(edit.name))};
    if (edit.weight) {
        fields.append(field("weight", json::literal(*edit.weight)));
    }
    if (edit.pinned) {
        fields.append(formatTokens(*edit.pinned));
    }
    return json::inlineObject(fields);
}

QByteArray formatAction(const Step& step) {
    return std::visit(
        Overloaded{
            [](const AddStep& added) { return field("add", formatNode(added.node)); },
            [](const StatusStep& status) {
                return field(wordFor(status.change),
                             status.rack.empty()
                                 ? formatOneOrMore(status.names, formatName)
                                 : json::inlineObject({field("rack", formatName(status.rack))}));
            },
            [](const EditStep& edited) { return field("edit", formatOneOrMore(edited.edits, formatEdit)); },
            [](const SetStep& set) { return field("set", json::inlineObject(formatSettings(set.change))); },
            [](const RepairStep&) { return field("repair", "true"); },
            [](const PauseStep&) { return field("pause", "true"); }},
        step);
}

QByteArray formatSteps(const Scenario& scenario) {
    QByteArrayList steps;
    for (std::size_t index = 0; index < scenario.steps.size(); ++index) {
        steps.append(json::inlineObject(QByteArrayList{formatAction(*scenario.steps[index])} +
                                        formatAnnotation(scenario.annotation(index + 1))));
    }
    return json::tallList(steps);
}

QByteArray formatKey(const ListedKey& key) {
    return key.pinned ? json::inlineObject(
                            {field("name", formatName(key.name)), field("hash", formatPosition(*key.pinned))})
                      : formatName(key.name);
}

QByteArray formatKeys(const KeySet& keys) {
    QByteArrayList fields{field("count", QByteArray::number(keys.generated()))};
    if (!keys.listed().empty()) {
        fields.append(field("list", json::tallList(formatEach(keys.listed(), formatKey))));
    }
    return json::inlineObject(fields);
}

QByteArrayList formatStory(const Scenario& scenario, bool withKeys) {
    QByteArrayList fields = formatSettings(difference(defaultSettings, scenario.settings));
    if (!scenario.title.isEmpty()) {
        fields.prepend(field("title", formatLocalText(scenario.title)));
    }
    fields.append(field("nodes", json::tallList(formatEach(*scenario.nodes, formatNode))));
    if (withKeys) {
        fields.append(field("keys", formatKeys(scenario.keys)));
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

} // namespace

QByteArray formatScenario(const Scenario& scenario) {
    QByteArrayList fields{field("ringlab", QByteArray::number(formatVersion))};
    fields.append(formatStory(scenario, true));
    if (!scenario.setAside.empty()) {
        fields.append(
            field("set_aside", json::tallList(formatEach(scenario.setAside, [&](const Scenario& original) {
                      return json::document(formatStory(original, original.keys != scenario.keys))
                          .trimmed()
                          .replace("\n", "\n    ");
                  }))));
    }
    return json::document(fields);
}

void saveScenario(const Scenario& scenario, const QString& path) {
    const QByteArray bytes = formatScenario(scenario);
    if (static_cast<std::size_t>(bytes.size()) > limits::fileMebibytes << 20) {
        throw Refusal(Text::tr("would be larger than the limit of %1 MiB, and could not be opened again")
                          .arg(limits::fileMebibytes))
            .at(path);
    }
    writeFile(path, bytes);
}

} // namespace ringlab
