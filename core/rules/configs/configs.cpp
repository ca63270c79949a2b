#include "core/rules/configs/configs.h"

#include "core/base/limits.h"
#include "core/base/lines.h"
#include "core/rules/rules.h"

#include <QRegularExpression>

namespace ringlab {

NodeSpec& ServerPool::add(const QString& server, const QString& weight) {
    if (import.nodes.size() == limits::nodes) {
        throw Refusal(Text::tr("the limit is %1 databases").arg(grouped(limits::nodes)));
    }
    return import.nodes.emplace_back(server.toStdString(), weight.isEmpty() ? 1 : wholeNumberIn(weight));
}

Import onlyConsistentPool(std::vector<ServerPool> pools, const QString& setting) {
    std::erase_if(
        pools, [](const ServerPool& pool) { return pool.import.nodes.empty() && pool.unmodelled.isEmpty(); });
    QStringList consistent;
    QStringList others;
    for (const ServerPool& pool : pools) {
        (pool.hashesConsistently ? consistent : others) << quote(pool.name.toStdString());
    }
    if (consistent.isEmpty()) {
        throw Refusal(Text::tr("no group of servers here hashes consistently; that takes “%1”").arg(setting));
    }
    if (consistent.size() > 1) {
        throw Refusal(Text::tr("several groups of servers hash consistently (%1); keep only one in the text")
                          .arg(consistent.mid(0, 5).join(u", ")));
    }
    ServerPool& pool = *std::ranges::find_if(pools, &ServerPool::hashesConsistently);
    if (!pool.unmodelled.isEmpty()) {
        throw Refusal(Text::tr("%1 changes where keys go, and Ringlab does not model it")
                          .arg(quote(pool.unmodelled.toStdString())));
    }
    if (!others.isEmpty()) {
        pool.import.notes << Text::tr("These groups do not hash consistently, and were left out: %1.")
                                 .arg(others.mid(0, 5).join(u", "));
    }
    return pool.import;
}

QStringList wordsOfLine(std::string_view line) {
    static const QRegularExpression word(QStringLiteral(R"re("([^"]*)"|'([^']*)'|(#.*)|(\S+))re"));
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(toQString(line))) {
        if (match.lastCapturedIndex() != 3) {
            words << match.captured(match.lastCapturedIndex());
        }
    }
    return words;
}

std::uint32_t wholeNumberIn(const QString& word) {
    bool isNumber = false;
    const std::uint32_t number = word.toUInt(&isNumber);
    if (!isNumber) {
        throw Refusal(Text::tr("%1 is not a whole number").arg(quote(word.toStdString())));
    }
    return number;
}

} // namespace ringlab
