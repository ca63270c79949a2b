#include "ui/words/step_words.h"

#include "core/base/overloaded.h"
#include "core/model/typed_values.h"
#include "core/model/vocabulary.h"
#include "core/rules/rules.h"
#include "core/words/names.h"
#include "core/words/numbers.h"
#include "ui/words/traffic_words.h"

#include <set>

namespace ringlab {
namespace {

/// As the system's own configuration would have it, unless the option has words of its own.
QString optionText(const Option& option, const OptionValue& value) {
    if (option.describe != nullptr) {
        return option.describe(std::get<double>(value));
    }
    if (const auto* datacenters = std::get_if<CopiesByDatacenter>(&value)) {
        return datacenters->empty() ? Text::tr(option.whenEmpty) : formatDatacenters(*datacenters);
    }
    return QStringLiteral("%1 %2").arg(QLatin1String(option.name), shortened(typedText(value).toStdString()));
}

QString editTitle(const EditStep& step) {
    const NodeEdit& first = step.edits.front();
    if (first.releasesTokens()) {
        return Text::tr("Placed by a hash");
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
    if (change.rule) {
        parts.append((*change.rule)->name());
        // A system's defaults come with its name.
        const SettingsChange usual = usualSettings(**change.rule);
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
        parts.append(change.hash == HashKind::Number ? nameOf(*change.hash)
                                                     : Text::tr("%1 hash").arg(nameOf(*change.hash)));
    }
    if (change.reduction) {
        parts.append(nameOf(*change.reduction));
    }
    if (change.label) {
        parts.append(Text::tr("Labels like %1").arg(shortened(*change.label)));
    }
    if (change.splits) {
        parts.append(change.splits->empty()
                         ? Text::tr("Equal ranges")
                         : Text::tr("%Ln ranges", nullptr, plural(change.splits->size() + 1)));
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

    if (change.rackAware) {
        parts.append(*change.rackAware ? Text::tr("Copies on different racks") : Text::tr("Racks ignored"));
    }
    for (const Option* option : allOptions()) {
        if (change.options.contains(option)) {
            parts.append(optionText(*option, change.options[option]));
        }
    }
    parts += trafficSettingsText(change);
    if (const std::optional<Measure> measure = change.chart.value_or(std::nullopt);
        measure && parts.isEmpty()) {
        parts.append(Text::tr("Chart: %1").arg(nameOf(*measure)));
    }
    return parts.isEmpty() ? Text::tr("Same settings") : parts.join(u" · ");
}

QString stepTitle(const Step& step) {
    return std::visit(Overloaded{[](const AddStep& added) {
                                     return Text::tr("Add %1").arg(added.nodes.size() == 1
                                                                       ? shortened(added.nodes.front().name)
                                                                       : databasesText(added.nodes.size()));
                                 },
                                 [](const StatusStep& status) { return statusTitle(status); },
                                 [](const EditStep& edited) { return editTitle(edited); },
                                 [](const SetStep& set) { return settingsText(set.change); },
                                 [](const RangeStep& range) {
                                     return range.splits()
                                                ? Text::tr("Split at %1").arg(shortened(range.key))
                                                : Text::tr("Move a range to %1").arg(shortened(range.to));
                                 },
                                 [](const RepairStep&) { return Text::tr("Repair"); },
                                 [](const PauseStep&) { return Text::tr("Note"); }},
                      step);
}

QString flowEndsText(const PlayedStep& transition, NodeId Flow::* end) {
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
