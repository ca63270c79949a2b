#include "core/model/typed_values.h"

#include "core/base/limits.h"
#include "core/base/overloaded.h"
#include "core/base/refusal.h"
#include "core/base/text.h"

#include <QRegularExpression>
#include <QStringList>

#include <string>

namespace ringlab {

CopiesByDatacenter parseDatacenters(const QString& text) {
    CopiesByDatacenter datacenters;
    for (const QString& entry : text.trimmed().split(u',', Qt::SkipEmptyParts)) {
        bool isNumber = false;
        const uint copies = entry.section(u':', -1).toUInt(&isNumber);
        if (!isNumber || copies > limits::nodes || !entry.contains(u':')) {
            throw Refusal(Text::tr("%1 is not a datacenter with its copies, like dc1:3")
                              .arg(quote(entry.trimmed().toStdString())));
        }
        const std::string name = entry.section(u':', 0, -2).trimmed().toStdString();
        checkPrintable(name, limits::nameBytes);
        datacenters[name] = copies;
    }
    return datacenters;
}

QString formatDatacenters(const CopiesByDatacenter& datacenters) {
    QStringList entries;
    for (const auto& [name, copies] : datacenters) {
        entries.append(QStringLiteral("%1:%2").arg(toQString(name), QString::number(copies)));
    }
    return entries.join(u", ");
}

std::vector<SlotRange> parseSlots(std::string_view text) {
    static const QRegularExpression separators(QStringLiteral(R"([\s,]+)"));
    std::vector<SlotRange> slots;
    for (const QString& range : toQString(text).split(separators, Qt::SkipEmptyParts)) {
        const QStringList ends = range.split(u'-');
        bool isFirst = false;
        bool isLast = false;
        slots.push_back({ends.front().toUInt(&isFirst), ends.back().toUInt(&isLast)});
        if (!isFirst || !isLast || ends.size() > 2 || slots.back().first > slots.back().last) {
            throw Refusal(Text::tr("%1 is not a slot or a range of slots, such as 0-99")
                              .arg(quote(range.toStdString())));
        }
    }
    return slots;
}

std::string formatSlots(const std::vector<SlotRange>& slots) {
    std::string text;
    for (const SlotRange& range : slots) {
        text.append(text.empty() ? "" : " ").append(std::to_string(range.first));
        text.append(range.last == range.first ? "" : '-' + std::to_string(range.last));
    }
    return text;
}

QString typedText(const OptionValue& value) {
    return std::visit(
        Overloaded{[](bool isOn) { return isOn ? QStringLiteral("true") : QStringLiteral("false"); },
                   [](double number) { return QString::number(number, 'f', 0); },
                   [](const std::string& text) { return toQString(text); },
                   [](const CopiesByDatacenter& copies) { return formatDatacenters(copies); }},
        value);
}

OptionValue parseTyped(const Option& option, const QString& text) {
    checkPrintable(text.toStdString(), limits::nameBytes);
    if (std::holds_alternative<double>(option.usual)) {
        bool isNumber = false;
        const int count = text.toInt(&isNumber);
        if (!text.isEmpty() && (!isNumber || count < 0)) {
            throw Refusal(Text::tr("%1 is not a whole number").arg(quote(text.toStdString())));
        }
        return static_cast<double>(count);
    }
    return std::holds_alternative<std::string>(option.usual) ? OptionValue(text.toStdString())
                                                             : parseDatacenters(text);
}

void checkDatacenters(const Scenario& scenario, const OptionValues& options) {
    CopiesByDatacenter named;
    for (const auto& [option, value] : options) {
        if (const auto* copies = std::get_if<CopiesByDatacenter>(&value)) {
            named = *copies;
        }
    }
    if (named.empty()) {
        return;
    }
    QStringList known;
    const auto note = [&](const NodeSpec& node) { known << toQString(datacenterOf(node)); };
    std::ranges::for_each(*scenario.nodes, note);
    const Scenario story = withHistoryShown(scenario);
    for (const Shared<Step>& step : story.steps) {
        if (const auto* added = std::get_if<AddStep>(&*step)) {
            std::ranges::for_each(added->nodes, note);
        }
    }
    known.removeDuplicates();
    for (const auto& [name, copies] : named) {
        if (!known.contains(toQString(name))) {
            throw Refusal(Text::tr("no node is in the datacenter %1; the datacenters are: %2")
                              .arg(quote(name), known.mid(0, 10).join(u", ")));
        }
    }
}

void checkLabel(const std::string& label) {
    checkPrintable(label, limits::nameBytes);
    if (!label.contains("{name}")) {
        throw Refusal(Text::tr("the label must have {name} in it, as in {name}#{i}"));
    }
}

std::vector<std::string> checkedSplits(std::vector<std::string> splits) {
    for (const std::string& split : splits) {
        checkPrintable(split, limits::keyBytes);
    }
    if (splits.size() > limits::splits) {
        throw Refusal(
            Text::tr("has %1 items; the limit is %2").arg(grouped(splits.size()), grouped(limits::splits)));
    }
    std::erase(splits, "");
    std::ranges::sort(splits);
    splits.erase(std::unique(splits.begin(), splits.end()), splits.end());
    return splits;
}

Scan checkedScan(const std::string& from, const std::string& to) {
    checkPrintable(from, limits::keyBytes);
    checkPrintable(to, limits::keyBytes);
    if (to < from) {
        throw Refusal(Text::tr("%1 sorts before %2, so it must come first").arg(quote(to), quote(from)));
    }
    return {from, to};
}

} // namespace ringlab
