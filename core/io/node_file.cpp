#include "core/io/node_file.h"

#include "core/base/limits.h"
#include "core/io/json_reading.h"
#include "core/io/json_writing.h"
#include "core/model/typed_values.h"
#include "core/rules/rules.h"

#include <limits>
#include <optional>
#include <vector>

namespace ringlab {
namespace {

using json::field;

WideNumber readOwnToken(const QJsonValue& value) {
    if (const std::optional<WideNumber> token = WideNumber::parse(value.toString().toStdString())) {
        return *token;
    }
    using Limits = std::numeric_limits<std::int64_t>;
    return value.toDouble() < 0 ? WideNumber::ofSigned(json::wholeNumber(value, -Limits::max(), -1))
                                : json::largeWholeNumber(value);
}

template <typename Value>
std::vector<Value> readTokens(const QJsonValue& value, Value (*read)(const QJsonValue&)) {
    std::vector<Value> tokens = json::list<Value>(value, limits::tokens, Text::tr("token %1"), read);
    if (tokens.empty()) {
        throw Refusal(Text::tr("needs at least one position"));
    }
    return tokens;
}

template <typename Value>
QByteArray formatTokens(const char* name, const std::vector<Value>& tokens) {
    return field(name, tokens.empty() ? "null" : json::inlineList(json::formatEach(tokens, json::exact)));
}

} // namespace

NodeFormat::NodeFormat(const Rule& startingRule) {
    const auto takesOwn = [](const Rule* rule) { return rule->profile().traits.takesOwnTokens; };
    if (takesOwn(&startingRule)) {
        positionsField_ = "positions";
    } else {
        ownField_ = (*std::ranges::find_if(allRules(), takesOwn))->profile().id + QByteArray("_tokens");
    }
}

NodeSpec NodeFormat::readNode(const QJsonValue& node) const {
    if (!node.isObject()) {
        return {.name = json::text(node)};
    }
    NodeSpec spec;
    json::Fields fields(node);
    fields.read("name", [&](const QJsonValue& value) { spec.name = json::text(value); });
    fields.read("weight", [&](const QJsonValue& value) { spec.weight = json::number(value); });
    fields.read(positionsField_,
                [&](const QJsonValue& value) { spec.pinned = readTokens(value, json::largeWholeNumber); });
    fields.read(ownField_,
                [&](const QJsonValue& value) { spec.ownTokens = readTokens(value, readOwnToken); });
    fields.read("rack", [&](const QJsonValue& value) { spec.rack = json::text(value); });
    fields.read("dc", [&](const QJsonValue& value) { spec.datacenter = json::text(value); });
    fields.read("failed", [&](const QJsonValue& value) { spec.failed = json::flag(value); });
    fields.read("no_failover", [&](const QJsonValue& value) { spec.neverTakesOver = json::flag(value); });
    fields.read("slots", [&](const QJsonValue& value) { spec.slots = parseSlots(json::text(value)); });
    fields.read("replica_of", [&](const QJsonValue& value) { spec.replicaOf = json::text(value); });
    fields.read("id", [&](const QJsonValue& value) {
        spec.id = json::count(value, 1, std::numeric_limits<std::uint32_t>::max());
    });
    fields.finish("name");
    return spec;
}

NodeEdit NodeFormat::readEdit(const QJsonValue& object) const {
    NodeEdit edit;
    json::Fields fields(object);
    fields.read("name", [&](const QJsonValue& value) { edit.name = json::text(value); });
    fields.read("weight", [&](const QJsonValue& value) { edit.weight = json::number(value); });
    fields.read(positionsField_, [&](const QJsonValue& value) {
        edit.pinned = value.isNull() ? std::vector<Position>() : readTokens(value, json::largeWholeNumber);
    });
    fields.read(ownField_, [&](const QJsonValue& value) {
        edit.ownTokens = value.isNull() ? std::vector<WideNumber>() : readTokens(value, readOwnToken);
    });
    fields.finish("name");
    if (edit == NodeEdit{edit.name}) {
        throw Refusal(Text::tr("needs a weight or tokens"));
    }
    return edit;
}

QByteArray NodeFormat::format(const NodeSpec& node) const {
    QByteArrayList fields{field("name", json::literal(node.name))};
    if (node.weight != 1) {
        fields.append(field("weight", json::literal(node.weight)));
    }
    for (const auto& [name, text] : {std::pair("rack", node.rack),
                                     {"dc", node.datacenter},
                                     {"slots", formatSlots(node.slots)},
                                     {"replica_of", node.replicaOf}}) {
        if (!text.empty()) {
            fields.append(field(name, json::literal(text)));
        }
    }
    if (node.id != 0) {
        fields.append(field("id", json::exact(node.id)));
    }
    if (node.neverTakesOver) {
        fields.append(field("no_failover", "true"));
    }
    if (node.failed) {
        fields.append(field("failed", "true"));
    }
    if (!node.pinned.empty()) {
        fields.append(formatTokens(positionsField_, node.pinned));
    }
    if (!node.ownTokens.empty()) {
        fields.append(formatTokens(ownField_, node.ownTokens));
    }
    return fields.size() == 1 ? json::literal(node.name) : json::inlineObject(fields);
}

QByteArray NodeFormat::format(const NodeEdit& edit) const {
    QByteArrayList fields{field("name", json::literal(edit.name))};
    if (edit.weight) {
        fields.append(field("weight", json::literal(*edit.weight)));
    }
    if (edit.pinned) {
        fields.append(formatTokens(positionsField_, *edit.pinned));
    }
    if (edit.ownTokens) {
        fields.append(formatTokens(ownField_, *edit.ownTokens));
    }
    return json::inlineObject(fields);
}

} // namespace ringlab
