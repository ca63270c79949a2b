#include "ui/words/step_words.h"

#include "core/base/overloaded.h"
#include "core/model/vocabulary.h"
#include "core/rules/datacenters.h"
#include "ui/words/names.h"
#include "ui/words/numbers.h"
#include "ui/words/strategy_words.h"
#include "ui/words/system_words.h"
#include "ui/words/traffic_words.h"

#include <set>

namespace ringlab {
namespace {

/// As the system's own configuration would have it.
template <typename Value>
QString optionText(const char* name, const Value& value) {
    QString text;
    if constexpr (std::is_enum_v<Value>) {
        text = QLatin1String(wordFor(value));
    } else if constexpr (std::is_integral_v<Value>) {
        text = QString::number(value);
    } else if constexpr (std::is_same_v<Value, std::string>) {
        text = shortened(value);
    } else {
        return value.empty() ? QStringLiteral("SimpleStrategy") : formatDatacenters(value);
    }
    return QStringLiteral("%1 %2").arg(QLatin1String(name), text);
}

QString editTitle(const EditStep& step) {
    const NodeEdit& first = step.edits.front();
    if (first.releasesTokens()) {
        return Text::tr("Release pins");
    }
    if (step.edits.size() > 1) {
        return Text::tr("Edit %1").arg(databasesText(step.edits.size()));
    }
    return first.weight ? Text::tr("%1: weight %2").arg(shortened(first.name), weightText(*first.weight))
                        : Text::tr("Move %1").arg(shortened(first.name));
}

QString statusTitle(const StatusStep& step) {
    switch (step.change) {
    case StatusChange::Fail:
        return Text::tr("Fail %1").arg(subjectText(step));
    case StatusChange::Recover:
        return Text::tr("Recover %1").arg(subjectText(step));
    case StatusChange::Remove:
        break;
    }
    return Text::tr("Remove %1").arg(subjectText(step));
}

} // namespace

QString settingsText(SettingsChange change) {
    QStringList parts;
    if (change.strategy) {
        parts.append(nameOf(*change.strategy));
        // A system's defaults come with its name.
        const SettingsChange usual = switchTo(*change.strategy, *change.strategy);
        forEachSetting([](const char*, auto& field,
                          const auto& implied) { field = field == implied ? std::nullopt : field; },
                       change, usual);
    }
    if (change.vnodes) {
        parts.append(Text::tr("%Ln virtual nodes each", nullptr, plural(*change.vnodes)));
    }
    if (change.replicas) {
        parts.append(Text::tr("%Ln copies of each key", nullptr, plural(*change.replicas)));
    }
    if (change.hash) {
        parts.append(Text::tr("%1 hash").arg(nameOf(*change.hash)));
    }
    if (change.space) {
        parts.append(Text::tr("%1 positions").arg(spaceSizeText(*change.space)));
    }
    if (change.direction) {
        parts.append(nameOf(*change.direction));
    }
    if (change.spread) {
        parts.append(nameOf(*change.spread));
    }
    if (change.seed) {
        parts.append(Text::tr("Reshuffle %1").arg(*change.seed));
    }
    if (change.partitions) {
        parts.append(Text::tr("%Ln partitions", nullptr, plural(*change.partitions)));
    }
    if (change.tableSize) {
        parts.append(Text::tr("%Ln slots", nullptr, plural(*change.tableSize)));
    }
    if (change.probes) {
        parts.append(Text::tr("%Ln probes", nullptr, plural(*change.probes)));
    }
    if (change.loadFactor) {
        parts.append(Text::tr("Full at %1").arg(factorText(*change.loadFactor)));
    }
    if (change.rackAware) {
        parts.append(*change.rackAware ? Text::tr("Copies on different racks") : Text::tr("Racks ignored"));
    }
    forEachOption(
        [&](const char* name, const auto& value) {
            if (value) {
                parts.append(optionText(name, *value));
            }
        },
        change);
    parts += trafficSettingsText(change);
    if (change.chart && parts.isEmpty()) {
        parts.append(Text::tr("Chart: %1").arg(nameOf(*change.chart)));
    }
    return parts.isEmpty() ? Text::tr("Same settings") : parts.join(u" · ");
}

QString stepTitle(const Step& step) {
    return std::visit(
        Overloaded{[](const AddStep& added) { return Text::tr("Add %1").arg(shortened(added.node.name)); },
                   [](const StatusStep& status) { return statusTitle(status); },
                   [](const EditStep& edited) { return editTitle(edited); },
                   [](const SetStep& set) { return settingsText(set.change); },
                   [](const RepairStep&) { return Text::tr("Repair"); },
                   [](const PauseStep&) { return Text::tr("Note"); }},
        step);
}

QString flowEndsText(const Transition& transition, NodeId Flow::*end) {
    std::set<NodeId> nodes;
    for (const Flow& flow : transition.flows) {
        nodes.insert(flow.*end);
    }
    nodes.erase(noNode);
    return nodesText(*transition.after->cluster, std::vector(nodes.begin(), nodes.end()));
}

QString stepNumberText(std::size_t number) {
    return number == 0 ? Text::tr("Start", "the state before the first step") : grouped(number);
}

} // namespace ringlab
