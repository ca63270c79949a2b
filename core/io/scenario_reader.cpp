#include "core/base/limits.h"
#include "core/io/annotation_file.h"
#include "core/io/file_io.h"
#include "core/io/json_reading.h"
#include "core/io/node_file.h"
#include "core/io/scenario_file.h"
#include "core/io/settings_file.h"
#include "core/model/cluster.h"

#include <QDir>

#include <limits>

namespace ringlab {
namespace {

/// One item, or a list of them that is not empty.
template <typename Item, typename Read>
std::vector<Item> readOneOrMore(const QJsonValue& value, Read read) {
    if (value.toArray().isEmpty()) {
        return {read(value)};
    }
    return json::list<Item>(value, limits::nodes, Text::tr("item %1"), read);
}

SettingsChange readSettingsChange(const QJsonValue& object) {
    json::Fields fields(object);
    SettingsChange change = readSettings(fields);
    fields.finish();
    return change;
}

RememberedSettings readRemembered(const QJsonValue& object) {
    json::Fields fields(object);
    RememberedSettings remembered{.settings = readSettings(fields)};
    fields.read("pane",
                [&](const QJsonValue& value) { remembered.pane = json::count(value, 1, limits::panes); });
    fields.finish();
    return remembered;
}

StatusStep readStatusStep(StatusChange change, const QJsonValue& subject) {
    StatusStep step{change};
    if (!subject.isObject()) {
        step.names = readOneOrMore<std::string>(subject, json::text);
        return step;
    }
    json::Fields fields(subject);
    fields.read("rack", [&](const QJsonValue& value) {
        step.rack = json::text(value);
        if (step.rack.empty()) {
            throw json::mismatch(Text::tr("a rack’s name"), value);
        }
    });
    fields.finish("rack");
    return step;
}

RangeStep readMove(const QJsonValue& object) {
    RangeStep step;
    json::Fields fields(object);
    fields.read("key", [&](const QJsonValue& value) { step.key = json::text(value); });
    fields.read("to", [&](const QJsonValue& value) { step.to = json::text(value); });
    fields.finish("key");
    if (step.splits()) {
        throw Refusal(Text::tr("needs “to”: the [database] that gets the key’s range"));
    }
    return step;
}

std::pair<Step, Annotation> readStep(const QJsonValue& object, const NodeFormat& nodes) {
    std::vector<Step> actions;
    json::Fields fields(object);
    fields.read("add", [&](const QJsonValue& value) {
        actions.emplace_back(AddStep{
            readOneOrMore<NodeSpec>(value, [&](const QJsonValue& node) { return nodes.readNode(node); })});
    });
    for (const Word<StatusChange>& word : wordsFor(StatusChange{})) {
        fields.read(word.text, [&](const QJsonValue& value) {
            actions.emplace_back(readStatusStep(word.choice, value));
        });
    }
    fields.read("edit", [&](const QJsonValue& value) {
        actions.emplace_back(EditStep{
            readOneOrMore<NodeEdit>(value, [&](const QJsonValue& edit) { return nodes.readEdit(edit); })});
    });
    fields.read("set",
                [&](const QJsonValue& value) { actions.emplace_back(SetStep{readSettingsChange(value)}); });
    fields.read("cut", [&](const QJsonValue& value) {
        auto* set = actions.empty() ? nullptr : std::get_if<SetStep>(&actions.back());
        auto* edited = actions.empty() ? nullptr : std::get_if<EditStep>(&actions.back());
        if (set == nullptr && edited == nullptr) {
            throw Refusal(Text::tr("only a step with “set” or “edit” can cut to another design"));
        }
        (set != nullptr ? set->cuts : edited->cuts) = json::flag(value);
    });
    fields.read("split",
                [&](const QJsonValue& value) { actions.emplace_back(RangeStep{json::text(value)}); });
    fields.read("move", [&](const QJsonValue& value) { actions.emplace_back(readMove(value)); });
    fields.read("repair", [&](const QJsonValue& value) {
        if (!value.toBool()) {
            throw json::mismatch(QStringLiteral("true"), value);
        }
        actions.emplace_back(RepairStep{});
    });
    const Annotation annotation = readAnnotation(fields);
    const bool isPause = fields.read("pause", [](const QJsonValue& value) { json::flag(value); });
    fields.finish();
    if (actions.empty() && (isPause || annotation != Annotation{})) {
        actions.emplace_back(PauseStep{});
    }
    if (actions.size() != 1) {
        throw Refusal(Text::tr(
            "a step does exactly one thing: add, fail, recover, remove, edit, set, repair, split or move"));
    }
    return {actions.front(), annotation};
}

void readSteps(const QJsonValue& value, Scenario& scenario) {
    const auto read = [nodes = NodeFormat(*scenario.settings.rule)](const QJsonValue& step) {
        return readStep(step, nodes);
    };
    for (auto& [step, annotation] :
         json::list<std::pair<Step, Annotation>>(value, limits::steps, Text::tr("step %1"), read)) {
        scenario.steps.emplace_back(std::move(step));
        if (annotation != Annotation{}) {
            scenario.script.emplace(scenario.steps.size(), std::move(annotation));
        }
    }
}

ListedKey readKey(const QJsonValue& key) {
    if (!key.isObject()) {
        return {.name = json::text(key)};
    }
    ListedKey listed;
    json::Fields fields(key);
    fields.read("name", [&](const QJsonValue& value) { listed.name = json::text(value); });
    fields.read("hash", [&](const QJsonValue& value) { listed.pinned = json::largeWholeNumber(value); });
    fields.read("size", [&](const QJsonValue& value) {
        listed.size = static_cast<double>(json::wholeNumber(value, 0, limits::keyAmount));
    });
    fields.read("requests", [&](const QJsonValue& value) {
        listed.requests = json::number(value);
        if (listed.requests < 0 || listed.requests > limits::keyAmount) {
            throw json::mismatch(Text::tr("a number from 0 to %1").arg(grouped(limits::keyAmount)), value);
        }
    });
    fields.finish("name");
    return listed;
}

KeySet readKeys(const QJsonValue& object) {
    std::size_t count = 0;
    std::vector<ListedKey> listed;
    json::Fields fields(object);
    fields.read("count", [&](const QJsonValue& value) { count = json::count(value, 0, limits::keys); });
    fields.read("list", [&](const QJsonValue& value) {
        KeySet::checkSize(count + static_cast<std::size_t>(value.toArray().size()));
        listed = json::list<ListedKey>(value, limits::keys, Text::tr("key %1"), readKey);
    });
    KeyNames names = KeyNames::Numbers;
    fields.read("names", [&](const QJsonValue& value) { names = json::choice<KeyNames>(value); });
    fields.finish();
    return {std::move(listed), count, names};
}

void readVersion(const QJsonValue& value) {
    if (value.toDouble() > formatVersion) {
        throw Refusal(Text::tr("format version %1 needs a newer Ringlab; this one reads version %2")
                          .arg(QString::number(value.toDouble()), QString::number(formatVersion)));
    }
    if (value.toDouble() != formatVersion) {
        throw json::mismatch(Text::tr("the format version, %1").arg(formatVersion), value);
    }
}

void readStory(json::Fields& fields, Scenario& scenario) {
    const SettingsChange given = readSettings(fields, TrafficMode::Cache);
    scenario.settings = changed(defaultsFor(*given.rule.value_or(&defaultRule())), given);
    const NodeFormat nodes(*scenario.settings.rule);
    fields.read("nodes", [&](const QJsonValue& value) {
        scenario.nodes = json::list<NodeSpec>(value, limits::nodes, Text::tr("node %1"),
                                              [&](const QJsonValue& node) { return nodes.readNode(node); });
    });
    fields.read("steps", [&](const QJsonValue& value) { readSteps(value, scenario); });
    fields.read("history", [&](const QJsonValue& value) {
        scenario.history =
            json::list<Shared<Step>>(value, limits::steps, Text::tr("item %1"),
                                     [&](const QJsonValue& step) { return readStep(step, nodes).first; });
    });
    fields.read("remembered", [&](const QJsonValue& value) {
        scenario.remembered = json::list<RememberedSettings>(value, (limits::panes + 1) * allRules().size(),
                                                             Text::tr("item %1"), readRemembered);
    });
    fields.read("noun", [&](const QJsonValue& value) { scenario.noun = json::choice<Noun>(value); });
    fields.read("by_hand", [&](const QJsonValue& value) { scenario.isByHand = json::flag(value); });
    fields.read("figure", [&](const QJsonValue& value) {
        json::Fields figure(value);
        scenario.layers = readLayers(figure);
        figure.finish();
    });
    fields.read("title", [&](const QJsonValue& value) { scenario.title = readLocalText(value); });
    if (const Annotation atStart = readAnnotation(fields); atStart != Annotation{}) {
        scenario.script.emplace(0, atStart);
    }
    fields.read("compare", [&](const QJsonValue& value) {
        scenario.panes =
            json::list<SettingsChange>(value, limits::panes, Text::tr("pane %1"), readSettingsChange);
        if (scenario.panes.size() < 2) {
            throw Refusal(Text::tr("needs at least two panes"));
        }
    });
    fields.read("keys", [&](const QJsonValue& value) { scenario.keys = readKeys(value); });
}

Scenario readSetAside(const QJsonValue& object, const KeySet& keys) {
    Scenario original{.keys = keys};
    json::Fields fields(object);
    readStory(fields, original);
    fields.finish();
    validate(original);
    return original;
}

} // namespace

Scenario parseScenario(const QByteArray& utf8) {
    Scenario scenario;
    json::Fields fields(json::parse(utf8));
    if (!fields.read("ringlab", readVersion)) {
        throw Refusal(Text::tr("is not a scenario: the field \"ringlab\": 1 is missing"));
    }
    readStory(fields, scenario);
    fields.read("set_aside", [&](const QJsonValue& value) {
        scenario.setAside =
            json::list<Scenario>(value, limits::detours, Text::tr("item %1"),
                                 [&](const QJsonValue& item) { return readSetAside(item, scenario.keys); });
    });
    fields.finish();
    validate(scenario);
    return scenario;
}

Scenario loadScenario(const QString& path) {
    try {
        return parseScenario(readText(path));
    } catch (const Refusal& refusal) {
        throw refusal.at(QDir::toNativeSeparators(path));
    }
}

} // namespace ringlab
