#include "core/base/limits.h"
#include "core/base/refusal.h"
#include "core/base/text.h"
#include "core/io/import.h"
#include "core/io/text_table.h"

#include <QRegularExpression>

#include <array>
#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace ringlab {
namespace {

/// "1,500" may be one number or two, or one and a half.
void refuseGroupedDigits(const QString& text, const char* pattern) {
    if (QRegularExpression(QRegularExpression::anchoredPattern(QLatin1String(pattern)))
            .match(text)
            .hasMatch()) {
        throw Refusal(
            Text::tr(
                "%1 can be read in two ways; write it without a thousands separator, and with a decimal point")
                .arg(quote(text.toStdString())));
    }
}

double readWeight(const std::string& cell, const Rule& rule) {
    QString text = toQString(cell);
    refuseGroupedDigits(text, R"([1-9]\d{0,2},\d{3})");
    bool isNumber = false;
    const double weight = text.replace(u',', u'.').toDouble(&isNumber);
    if (!((weight > 0 || (isNumber && weight == 0 && rule.profile().traits.takesZeroWeight)) &&
          weight <= limits::weight)) {
        throw Refusal(Text::tr("the weight %1 is not a number above 0 and at most %2")
                          .arg(quote(cell), grouped(limits::weight)));
    }
    return weight;
}

bool isTotal(const std::vector<NodeSpec>& nodes) {
    return QStringList{QStringLiteral("total"), QStringLiteral("sum"), QStringLiteral("suma"),
                       QStringLiteral("итого"), QStringLiteral("всего")}
        .contains(toQString(nodes.back().name).remove(u':'), Qt::CaseInsensitive);
}

Import readNodeList(std::string_view utf8, const Rule& rule) {
    const TextTable table(utf8, QStringLiteral("name"));
    const std::array columns{table.column(QStringLiteral("weight")), table.column(QStringLiteral("tokens")),
                             table.column(QStringLiteral("rack")), table.column(QStringLiteral("dc"))};
    std::set<std::string> names;
    Import found;
    found.notes = table.forEachRow([&](const TextTable::Row& row) {
        const auto cell = [&](std::size_t index) {
            return columns[index] ? row[*columns[index]] : std::string();
        };
        NodeSpec node{.name = row[table.mainColumn()],
                      .weight = cell(0).empty() ? 1 : readWeight(cell(0), rule),
                      .rack = cell(2),
                      .datacenter = cell(3)};
        readTypedTokens(toQString(cell(1)), rule, node);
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
    if (table.hasHeader() && found.nodes.size() > 1 && isTotal(found.nodes)) {
        found.notes
            << Text::tr("The last row, %1, was passed over as a total.").arg(quote(found.nodes.back().name));
        found.nodes.pop_back();
    }
    return found;
}

} // namespace

void readTypedTokens(const QString& text, const Rule& rule, NodeSpec& node) {
    static const QRegularExpression separators(QStringLiteral(R"([\s,;|\[\]]+)"));
    refuseGroupedDigits(text, R"(-?[1-9]\d{0,2}(,\d{3})+)");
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

const TextKind nodeList{QT_TRANSLATE_NOOP("Text", "Databases"), readNodeList};

} // namespace ringlab
