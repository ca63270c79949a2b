#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/io/columns.h"
#include "core/io/import.h"

#include <QRegularExpression>

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>

namespace ringlab {
namespace {

double readWeight(const Columns& columns, std::string_view cell, const Rule& rule) {
    const std::optional<double> weight = cell.empty() ? 1 : columns.number(cell);
    if (!weight || *weight > limits::weight || (weight == 0 && !rule.profile().traits.takesZeroWeight)) {
        throw Refusal(Text::tr("the weight %1 is not a number above 0 and at most %2")
                          .arg(quote(cell), grouped(limits::weight)));
    }
    return *weight;
}

std::uint32_t readId(std::string_view cell) {
    const std::uint64_t id = cell.empty() ? 0 : wholeNumberOf(cell).value_or(0);
    if ((id == 0 && !cell.empty()) || !std::in_range<std::uint32_t>(id)) {
        throw Refusal(Text::tr("%1 is not a whole number").arg(quote(cell)));
    }
    return static_cast<std::uint32_t>(id);
}

Import readNodeList(std::string_view utf8, const Reading& reading) {
    const Columns columns(utf8, nodeList, reading);
    const Rule& rule = *reading.settings.rule;
    std::set<std::string> names;
    Import found;
    found.notes = columns.forEachRow([&](const TextTable::Row& row) {
        const auto cell = [&](ColumnRole role) { return std::string(columns.cell(row, role)); };
        NodeSpec node{.name = cell(ColumnRole::Name),
                      .weight = readWeight(columns, cell(ColumnRole::Weight), rule),
                      .rack = cell(ColumnRole::Rack),
                      .datacenter = cell(ColumnRole::Datacenter),
                      .id = readId(cell(ColumnRole::Id))};
        readTypedTokens(toQString(cell(ColumnRole::Tokens)), rule, node);
        for (const std::string& text : {node.name, node.rack, node.datacenter}) {
            checkPrintable(text, limits::nameBytes);
        }
        if (!names.insert(node.name).second) {
            throw Refusal(Text::tr("there is already a database named %1").arg(quote(node.name)));
        }
        if (names.size() > limits::nodes) {
            throw Refusal(Text::tr("the limit is %1 databases").arg(grouped(limits::nodes)));
        }
        found.nodes.push_back(std::move(node));
    });
    return found;
}

} // namespace

void readTypedTokens(const QString& text, const Rule& rule, NodeSpec& node) {
    static const QRegularExpression separators(QStringLiteral(R"([\s,;|\[\]]+)"));
    static const QRegularExpression groupedDigits(QStringLiteral(R"(^-?[1-9]\d{0,2}(,\d{3})+$)"));
    if (groupedDigits.match(text).hasMatch()) {
        throw twoReadings(text.toStdString());
    }
    for (const QString& word : text.split(separators, Qt::SkipEmptyParts)) {
        const std::optional<WideNumber> token = WideNumber::parse(word.toStdString());
        if (token && rule.profile().traits.takesOwnTokens) {
            node.ownTokens.push_back(*token);
        } else if (token && token == WideNumber(token->bitsFrom(0))) {
            node.pinned.push_back(token->bitsFrom(0));
        } else {
            throw Refusal(Text::tr("the token %1 is not a position: a whole number with all its digits")
                              .arg(quote(word.toStdString())));
        }
    }
}

const TextKind nodeList{QT_TRANSLATE_NOOP("Text", "Databases"),
                        readNodeList,
                        nullptr,
                        {ColumnRole::Name, ColumnRole::Weight, ColumnRole::Tokens, ColumnRole::Rack,
                         ColumnRole::Datacenter, ColumnRole::Id}};

} // namespace ringlab
