#include "core/io/settings_file.h"

#include "core/base/limits.h"
#include "core/base/overloaded.h"
#include "core/io/json_writing.h"
#include "core/model/rule.h"
#include "core/model/typed_values.h"
#include "core/rules/rules.h"

#include <cmath>
#include <limits>
#include <string>

namespace ringlab {
namespace {

using json::field;

Space readSpace(const QJsonValue& value) {
    if (value.toString() == u"2^32") {
        return Space::ofBits(32);
    }
    if (value.toString() == u"2^64" || value.toString() == u"18446744073709551616") {
        return Space::ofBits(64);
    }
    if (value.isDouble() ? value.toDouble() >= limits::smallestSpace
                         : value.toString().toULongLong() >= limits::smallestSpace) {
        return Space::ofSize(json::largeWholeNumber(value));
    }
    throw json::mismatch(Text::tr("\"2^32\", \"2^64\" or a whole number from %1").arg(limits::smallestSpace),
                         value);
}

Hash readHash(const QJsonValue& value) {
    if (!value.isObject()) {
        return json::choice<HashKind>(value);
    }
    Hash hash(HashKind::Number);
    json::Fields fields(value);
    fields.read("times", [&](const QJsonValue& number) { hash.times = json::largeWholeNumber(number); });
    fields.read("plus", [&](const QJsonValue& number) { hash.plus = json::largeWholeNumber(number); });
    fields.finish();
    return hash;
}

std::string readName(const QJsonValue& value) {
    std::string name = json::text(value);
    checkPrintable(name, limits::nameBytes);
    return name;
}

CopiesByDatacenter readDatacenters(const QJsonValue& value) {
    if (!value.isObject()) {
        throw json::mismatch(Text::tr("an object such as {\"dc1\": 3}"), value);
    }
    CopiesByDatacenter datacenters;
    const QJsonObject object = value.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        datacenters[readName(entry.key())] = json::count(entry.value(), 0, limits::nodes);
    }
    return datacenters;
}

double readBetween(const QJsonValue& value, std::size_t least, std::size_t most) {
    const double number = json::number(value);
    if (number < static_cast<double>(least) || number > static_cast<double>(most)) {
        throw json::mismatch(Text::tr("a number from %1 to %2").arg(grouped(least), grouped(most)), value);
    }
    return number;
}

double readNumber(const Option& option, const QJsonValue& value) {
    if (option.isFactor) {
        return readBetween(value, option.least, option.most);
    }
    const std::uint32_t count = json::count(value, option.least, option.most);
    if (option.acceptedFrom != nullptr && option.acceptedFrom(count) != count) {
        throw json::mismatch(Text::tr(option.accepted).arg(option.acceptedFrom(count)), value);
    }
    return count;
}

OptionValue readOption(const Option& option, const QJsonValue& value) {
    const auto wordOf = [](const Option::Choice& choice) { return std::get<std::string>(choice.value); };
    return std::visit<OptionValue>(
        Overloaded{[&](bool) { return json::flag(value); }, [&](double) { return readNumber(option, value); },
                   [&](const std::string&) {
                       return option.choices.empty() ? readName(value)
                                                     : wordOf(json::oneOf(value, option.choices, wordOf));
                   },
                   [&](const CopiesByDatacenter&) { return readDatacenters(value); }},
        option.usual);
}

void readOptions(json::Fields& fields, bool withSliders, SettingsChange& set) {
    for (const Option* option : allOptions()) {
        if (option->stops.empty() != withSliders) {
            fields.read(option->name,
                        [&](const QJsonValue& value) { set.options[option] = readOption(*option, value); });
        }
    }
}

const Rule* readRule(const QJsonValue& value, const std::vector<const Rule*>& rules) {
    return json::oneOf(value, rules, [](const Rule* rule) { return rule->profile().id; });
}

std::int64_t readSeed(const QJsonValue& value) {
    using Limits = std::numeric_limits<std::int64_t>;
    return json::wholeNumber(value, -Limits::max(), Limits::max());
}

void readTraffic(const QJsonValue& object, SettingsChange& set) {
    json::Fields fields(object);
    fields.read("mode", [&](const QJsonValue& value) { set.mode = json::choice<TrafficMode>(value); });
    fields.read("requests",
                [&](const QJsonValue& value) { set.requests = json::count(value, 0, limits::requests); });
    fields.read("skew", [&](const QJsonValue& value) { set.skew = readBetween(value, 0, limits::skew); });
    fields.read("hot", [&](const QJsonValue& value) {
        checkPrintable(set.hotKey.emplace(json::text(value)), limits::keyBytes);
    });
    fields.read("newest", [&](const QJsonValue& value) { set.newest = json::flag(value); });
    fields.read("writes", [&](const QJsonValue& value) { set.writes = readBetween(value, 0, 1); });
    fields.read("read_quorum",
                [&](const QJsonValue& value) { set.readQuorum = json::count(value, 0, limits::nodes); });
    fields.read("write_quorum",
                [&](const QJsonValue& value) { set.writeQuorum = json::count(value, 0, limits::nodes); });
    fields.read("sloppy", [&](const QJsonValue& value) {
        set.sloppy.emplace(value.isNull() ? std::nullopt : std::optional(json::flag(value)));
    });
    fields.read("bandwidth",
                [&](const QJsonValue& value) { set.bandwidth = json::count(value, 0, limits::bandwidth); });
    fields.read("capacity",
                [&](const QJsonValue& value) { set.capacity = readBetween(value, 0, limits::loadFactor); });
    fields.read("seed", [&](const QJsonValue& value) { set.trafficSeed = readSeed(value); });
    fields.finish();
}

QByteArray formatSpace(Space space) {
    for (const int bits : {32, 64}) {
        if (space == Space::ofBits(bits)) {
            return "\"2^" + QByteArray::number(bits) + '"';
        }
    }
    return json::exact(space.last() + 1);
}

template <typename Value>
QByteArray formatValue(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
        return json::literal(wordFor(value));
    } else if constexpr (std::is_same_v<Value, bool>) {
        return value ? "true" : "false";
    } else if constexpr (std::is_same_v<Value, std::optional<bool>> ||
                         std::is_same_v<Value, std::optional<Measure>>) {
        return value ? formatValue(*value) : "null";
    } else if constexpr (std::is_same_v<Value, double>) {
        return value == std::floor(value) ? formatValue(static_cast<qint64>(value)) : json::literal(value);
    } else if constexpr (std::is_integral_v<Value>) {
        return QByteArray::number(qint64{value});
    } else if constexpr (std::is_same_v<Value, Hash>) {
        return value == value.kind ? formatValue(value.kind)
                                   : json::inlineObject({field("times", json::exact(value.times)),
                                                         field("plus", json::exact(value.plus))});
    } else if constexpr (std::is_same_v<Value, std::vector<std::string>>) {
        return json::inlineList(json::formatEach(value, formatValue<std::string>));
    } else if constexpr (std::is_same_v<Value, Space>) {
        return formatSpace(value);
    } else if constexpr (std::is_same_v<Value, CopiesByDatacenter>) {
        QByteArrayList fields;
        for (const auto& [name, copies] : value) {
            fields.append(json::literal(name) + ": " + formatValue(copies));
        }
        return json::inlineObject(fields);
    } else {
        return json::literal(value);
    }
}

} // namespace

SettingsChange readSettings(json::Fields& fields, std::optional<TrafficMode> impliedMode) {
    SettingsChange set;
    fields.read("strategy", [&](const QJsonValue& value) { set.rule = readRule(value, textbookRules()); });
    fields.read("system", [&](const QJsonValue& value) {
        if (set.rule) {
            throw Refusal(Text::tr("takes the place of a strategy, so give only one of the two"));
        }
        set.rule = readRule(value, realSystems());
    });
    fields.read("options", [&](const QJsonValue& value) {
        json::Fields options(value);
        readOptions(options, false, set);
        options.finish();
    });
    fields.read("hash", [&](const QJsonValue& value) { set.hash = readHash(value); });
    fields.read("reduce", [&](const QJsonValue& value) { set.reduction = json::choice<Reduction>(value); });
    fields.read("label", [&](const QJsonValue& value) { checkLabel(set.label.emplace(json::text(value))); });
    fields.read("splits", [&](const QJsonValue& value) {
        set.splits =
            checkedSplits(json::list<std::string>(value, limits::splits, Text::tr("item %1"), json::text));
    });
    fields.read("space", [&](const QJsonValue& value) { set.space = readSpace(value); });
    fields.read("direction",
                [&](const QJsonValue& value) { set.direction = json::choice<Direction>(value); });
    fields.read("vnodes",
                [&](const QJsonValue& value) { set.vnodes = json::count(value, 1, limits::vnodes); });
    fields.read("spread", [&](const QJsonValue& value) { set.spread = json::choice<Spread>(value); });
    fields.read("seed", [&](const QJsonValue& value) { set.seed = readSeed(value); });
    fields.read("replicas",
                [&](const QJsonValue& value) { set.replicas = json::count(value, 1, limits::nodes); });
    fields.read("partitions",
                [&](const QJsonValue& value) { set.partitions = json::count(value, 1, limits::partitions); });
    readOptions(fields, true, set);
    fields.read("rack_aware", [&](const QJsonValue& value) { set.rackAware = json::flag(value); });
    fields.read("chart", [&](const QJsonValue& value) {
        set.chart.emplace(value.isNull() ? std::nullopt : std::optional(json::choice<Measure>(value)));
    });
    fields.read("traffic", [&](const QJsonValue& value) {
        set.mode = impliedMode;
        readTraffic(value, set);
    });
    return set;
}

QByteArrayList formatSettings(const SettingsChange& change) {
    const auto appendTo = [](QByteArrayList& list) {
        return [&list](const char* name, const auto& value) {
            if (value) {
                list.append(field(name, formatValue(*value)));
            }
        };
    };
    QByteArrayList fields;
    if (change.rule) {
        fields.append(field((*change.rule)->isRealSystem() ? "system" : "strategy",
                            json::literal((*change.rule)->profile().id)));
    }
    forEachPlacing(appendTo(fields), change);
    QByteArrayList options;
    QByteArrayList traffic;
    for (const Option* option : allOptions()) {
        if (change.options.contains(option)) {
            (option->stops.empty() ? options : fields)
                .append(field(option->name, std::visit([](const auto& value) { return formatValue(value); },
                                                       option->in(change.options))));
        }
    }
    forEachTrafficSetting(appendTo(traffic), change);
    for (const auto& [name, group] : {std::pair("options", options), {"traffic", traffic}}) {
        if (!group.isEmpty()) {
            fields.append(field(name, json::inlineObject(group)));
        }
    }
    return fields;
}

} // namespace ringlab
