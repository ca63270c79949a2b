#include "core/base/lines.h"
#include "core/rules/configs/configs.h"
#include "core/rules/rules.h"

#include <QRegularExpression>

namespace ringlab {
namespace {

bool opensUpstream(const QString& line) {
    static const QRegularExpression start(QStringLiteral(R"((^|[{;}])\s*upstream\s+[^\s{;]+\s*(\{|$))"));
    return start.match(line).hasMatch();
}

void readDirective(const QStringList& words, ServerPool& pool) {
    if (words.front() == u"hash") {
        pool.hashesConsistently = words.back() == u"consistent";
    } else if (words.front() == u"include" || (words.front() == u"server" && words.contains(u"backup"))) {
        pool.unmodelled = words.join(u' ');
    } else if (words.front() == u"server" && words.size() > 1) {
        const QString weight = words.filter(QRegularExpression(QStringLiteral("^weight="))).value(0);
        pool.add(words[1], weight.section(u'=', 1)).failed = words.contains(u"down");
    }
}

Import readUpstream(std::string_view utf8, const Reading& /*reading*/) {
    // A brace after a dollar sign belongs to a variable.
    static const QRegularExpression piece(
        QStringLiteral(R"re("([^"]*)"|'([^']*)'|(#.*)|([{};])|((?:\$\{\w*\}|[^\s{};])+))re"));
    std::vector<ServerPool> pools;
    QStringList words;
    bool isInside = false;
    const auto end = [&](const QString& mark) {
        if (mark == u"{" && words.size() >= 2 && words.end()[-2] == u"upstream") {
            isInside = true;
            pools.push_back({words.back(), {.settings = {.rule = &ruleById("nginx")}}});
        } else if (isInside && !words.isEmpty()) {
            readDirective(words, pools.back());
        }
        isInside = isInside && mark != u"}";
        words.clear();
    };
    forEachLine(utf8, [&](std::size_t, std::string_view line) {
        if (isInside && !words.isEmpty() && trimmed(line).starts_with("server ")) {
            throw Refusal(Text::tr("a semicolon is missing before this line"));
        }
        for (const QRegularExpressionMatch& match : piece.globalMatch(toQString(line))) {
            if (match.lastCapturedIndex() == 4) {
                end(match.captured());
            } else if (match.lastCapturedIndex() != 3) {
                words << match.captured(match.lastCapturedIndex());
            }
        }
        return true;
    });
    if (isInside) {
        throw Refusal(
            Text::tr("%1 is never closed; was the text cut?").arg(quote(pools.back().name.toStdString())));
    }
    return onlyConsistentPool(pools, QStringLiteral("hash … consistent"));
}

} // namespace

const TextKind nginxUpstream{"nginx upstream", readUpstream, opensUpstream};

} // namespace ringlab
