#include "core/io/node_file.h"

#include "core/base/limits.h"
#include "core/io/json_reading.h"
#include "core/io/json_writing.h"
#include "core/rules/redis_slots.h"

#include <limits>
#include <optional>
#include <vector>

namespace ringlab {
namespace {

using json::field;

/// HAProxy's points stay distinct up to this id.
constexpr std::size_t highestServerId = (1 << 20) - 1;

WideNumber readCassandraToken(const QJsonValue& value) {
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
    fields.read(cassandraField_, [&](const QJsonValue& value) {
        spec.cassandraTokens = readTokens(value, readCassandraToken);
    });
    fields.read("rack", [&](const QJsonValue& value) { spec.rack = json::text(value); });
    fields.read("dc", [&](const QJsonValue& value) { spec.datacenter = json::text(value); });
    fields.read("failed", [&](const QJsonValue& value) { spec.failed = json::flag(value); });
    fields.read("slots", [&](const QJsonValue& value) { spec.slots = parseSlots(json::text(value)); });
    fields.read("replica_of", [&](const QJsonValue& value) { spec.replicaOf = json::text(value); });
    fields.read("id",
                [&](const QJsonValue& value) { spec.serverId = json::count(value, 1, highestServerId); });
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
    fields.read(cassandraField_, [&](const QJsonValue& value) {
        edit.cassandraTokens =
            value.isNull() ? std::vector<WideNumber>() : readTokens(value, readCassandraToken);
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
    if (node.serverId != 0) {
        fields.append(field("id", json::exact(node.serverId)));
    }
    if (node.failed) {
        fields.append(field("failed", "true"));
    }
    if (!node.pinned.empty()) {
        fields.append(formatTokens(positionsField_, node.pinned));
    }
    if (!node.cassandraTokens.empty()) {
        fields.append(formatTokens(cassandraField_, node.cassandraTokens));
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
    if (edit.cassandraTokens) {
        fields.append(formatTokens(cassandraField_, *edit.cassandraTokens));
    }
    return json::inlineObject(fields);
}

} // namespace ringlab
